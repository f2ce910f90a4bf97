#pragma once

#include "chimp/sort/pour.hpp"

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// How boards and pours are written.

namespace chimp::sort {

/// What each colour is called. Where there are none, the colours are A, B, C and so on.
using Labels = std::vector<std::string>;

std::string label(int colour, const Labels& labels = {});

/// "ABCA,BBCA,CCAB,-,-": floor first, with "-" for an empty tube.
std::string name(const Board& board, const Labels& labels = {});

/// Takes only what name() writes for a whole board that has no labels. Saves are read with this,
/// so that no change to read_board() can change a saved board.
std::optional<Board> parse_board(std::string_view text);

/// "1>4", counting tubes from 1.
std::string name(Pour pour);
std::optional<Pour> parse_pour(std::string_view text);

enum class TextFaultKind : std::uint8_t {
    too_long,
    not_utf8,
    stray_character, ///< `character`
    no_balls,
    blank_tube,      ///< `tube`
    ball_above_gap,  ///< `tube`
    too_many_tubes,  ///< `count` tubes
    miscounted,      ///< `miscounts`, where `capacity` of each were due
    bad_colours,     ///< `count` colours
    bad_capacity,    ///< `capacity`
    overfull_tube,   ///< `tube` has `count` balls, and holds `capacity`
    too_many_places, ///< `tube` has `count` places, and holds `capacity`
    hidden_ball,
    unpaired_bracket, ///< `character`
    outside_list,
    zero_in_doubt,   ///< It adds up with 0 as a colour, and with 0 as an empty place.
    two_readings,    ///< `readings`
    rows_or_columns, ///< `readings`, of which the first is upright
    crooked_picture, ///< The tubes are upright, but their rows do not line up.
    order_in_doubt,  ///< The text speaks of both orders in which a tube may be written.
    only_labels,     ///< Labels share a line, so the balls between them are a part of each.
};

/// Both count from 1, and the column counts characters.
struct TextPlace {
    int line = 1;
    int column = 1;
};

/// Why a text is no board. Each kind names the fields that it sets.
struct TextFault {
    TextFaultKind kind = TextFaultKind::no_balls;
    TextPlace place;
    char32_t character = 0;
    int tube = 0;
    std::size_t count = 0;
    int capacity = 0;
    std::map<std::string, int> miscounts; ///< The balls of each colour, by its label.
    std::vector<std::string> readings;    ///< Two boards, each in the writer's labels.
};

/// What the reader did that the writer may not have meant.
enum class TextWarning : std::uint8_t {
    blank_lines, ///< They were not taken for empty tubes.
    counts_passed_over,
    tubes_from_counts,  ///< Empty tubes were added, to make up the number in a line of counts.
    values_passed_over, ///< They stood beside the lists of balls.
    single_balls,       ///< No tube has more than one, as when nothing marks where the tubes end.
    said_top_first,     ///< The text says that its tubes are written from the top, and was obeyed.
    taken_as_upright,   ///< Nothing said so, but it adds up only with a tube in each column.
};

struct Reading {
    std::optional<Board> board;
    Labels labels;                  ///< The writer's own names for the colours.
    std::optional<TextFault> fault; ///< Present exactly when there is no board.
    std::vector<TextWarning> warnings;
    std::optional<Board> unfinished; ///< The balls of a miscounted text, if a board can hold them.
};

/// What a text cannot say of itself.
struct ReadingOptions {
    bool top_first = false;
    bool upright = false; ///< Each tube is a column, with its top in the first row.
    int spares = 0;       ///< Empty tubes to add.
};

/// Far more than any board takes, even as JSON with a ball on each line.
inline constexpr std::size_t longest_text = 16384;

/// Reads a board as people write them, in each of the ways that docs/ball-sort.md lists, and
/// refuses it unless those that add up agree. Colours are numbered in the order of their labels.
/// The bytes may be a whole file's, as unicode::decode() takes them.
Reading read_board(std::string_view bytes, ReadingOptions options = {});

/// The board that was read, in its writer's labels. If those are words that could also be taken
/// letter by letter, each tube is a list in brackets.
std::string name(const Reading& reading);

} // namespace chimp::sort
