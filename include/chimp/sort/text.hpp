#pragma once

#include "chimp/sort/pour.hpp"

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// These functions convert boards and pours to and from text.

namespace chimp::sort {

/// The name of each colour. If the list is empty, the colours are called A, B, C and so on.
using Labels = std::vector<std::string>;

std::string label(int colour, const Labels& labels = {});

/// Writes a board as "ABCA,BBCA,CCAB,-,-": each tube from its floor up, and "-" for an empty one.
std::string name(const TubeBoard& board, const Labels& labels = {});

/// Accepts only what name() writes for a valid board without labels. Saves use this strict parser,
/// so that no change to read_board() can change a saved board.
std::optional<TubeBoard> parse_board(std::string_view text);

/// Writes a pour as "1>4", counting tubes from 1.
std::string name(Pour pour);
std::optional<Pour> parse_pour(std::string_view text);

enum class TextFaultKind : std::uint8_t {
    too_long,
    not_utf8,
    stray_character, ///< `character` cannot be part of a board.
    no_balls,
    blank_tube,      ///< Nothing at all is written for `tube`.
    ball_above_gap,  ///< `tube` has a ball above an empty place.
    too_many_tubes,  ///< There are `count` tubes.
    miscounted,      ///< The colours in `miscounts` do not have `capacity` balls.
    bad_colours,     ///< There are `count` colours, which is too few or too many.
    bad_capacity,    ///< Each colour has `capacity` balls, which is too few or too many.
    overfull_tube,   ///< `tube` has `count` balls, but holds only `capacity`.
    too_many_places, ///< `tube` has `count` places, but holds only `capacity`.
    hidden_ball,
    unpaired_bracket,   ///< The bracket `character` has no partner.
    outside_list,       ///< A ball stands outside the brackets that hold the other tubes.
    zero_in_doubt,      ///< The text is valid both with 0 as a colour and with 0 as an empty place.
    two_readings,       ///< The text is valid as either of `readings`.
    rows_or_columns,    ///< Of the two `readings`, the first has a tube in each column.
    crooked_picture,    ///< The tubes are upright, but their rows do not line up.
    order_in_doubt,     ///< The text speaks of the order of a tube, but not plainly of one order.
    picture_from_floor, ///< The tubes are upright, but the text says that their floors come first.
    single_balls,       ///< Each ball has a bullet, so that no line is a tube.
    only_labels,        ///< Several labels share a line, and the balls were taken as part of them.
};

/// A position in a text. Lines and columns count from 1, and columns count characters.
struct TextPosition {
    int line = 1;
    int column = 1;
};

/// Why a text is not a board. The comment on each TextFaultKind names the fields that it sets.
struct TextFault {
    TextFaultKind kind = TextFaultKind::no_balls;
    TextPosition position;
    char32_t character = 0;
    int tube = 0;
    std::size_t count = 0;
    int capacity = 0;
    std::map<std::string, int> miscounts; ///< The ball count of each miscounted colour.
    std::vector<std::string> readings;    ///< Two rival boards, in the writer's labels.
};

/// What the reader did that the writer may not have meant.
enum class TextWarning : std::uint8_t {
    blank_lines,        ///< Blank lines were not taken for empty tubes.
    counts_passed_over, ///< Numbers on the first lines were taken for counts, and ignored.
    tubes_from_counts,  ///< Empty tubes were added, to make up the number in a line of counts.
    values_passed_over, ///< Other values beside the lists of balls were ignored.
    single_balls,       ///< No tube has more than one ball, so the separators may be wrong.
    said_top_first,     ///< The text says that its tubes are written from the top, and was obeyed.
    taken_as_upright,   ///< Only a reading with a tube in each column is valid.
};

struct ParsedBoard {
    std::optional<TubeBoard> board;
    Labels labels;                  ///< The writer's own names for the colours.
    std::optional<TextFault> fault; ///< Present exactly when there is no board.
    std::vector<TextWarning> warnings;
    std::optional<TubeBoard> unfinished; ///< The balls of a miscounted text, if they fit a board.
};

/// What the user knows about a text that the text itself may not say.
struct ReadingOptions {
    bool top_first = false;
    bool upright = false; ///< Each tube is a column, with its top in the first row.
    int spares = 0;       ///< The number of empty tubes to add.
};

/// This many bytes is far more than any board needs, even as JSON with a ball on each line.
inline constexpr std::size_t max_text_bytes = 16384;

/// Reads a board in each of the ways that docs/ball-sort.md lists, and refuses it unless all the
/// valid readings agree. Colours are numbered in the sorted order of their labels. `bytes` may be
/// in any encoding that unicode::decode() accepts.
ParsedBoard read_board(std::string_view bytes, ReadingOptions options = {});

/// Writes the board in its writer's labels. If those are words that could be misread letter by
/// letter, each tube is written as a list in brackets.
std::string name(const ParsedBoard& reading);

} // namespace chimp::sort
