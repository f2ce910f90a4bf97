#pragma once

#include "order.hpp"
#include "tokenizer.hpp"

// read_board() skips headings, lays the rest out as tubes in every way that it knows, and counts
// the balls of each layout. There is a board only if all the layouts that add up agree on it.

namespace chimp::sort {

/// The lines of a text below the headings that were skipped, and what those headings said.
struct TextBody {
    Grid lines;
    StatedOrder order;
    Tokens numbering; ///< A row such as 1 2 3 4, which may head the columns of a picture.
};

/// Returns the board on which all valid readings agree, or else the most plausible error.
ParsedBoard read_every_way(const TextBody& body, ReadingOptions options);

/// What stands between two tubes, from the widest separator to the narrowest. A picture has
/// `column`, and a cut that seems to separate balls instead of tubes has `between_balls`.
enum class Separator : std::uint8_t { column, line, one_divider, any, wrapped, between_balls };

/// The tubes that one way of reading finds in a text.
struct Layout {
    Separator separator = Separator::line;
    Grid tubes;
    std::optional<TextFault> fault; ///< Why the text cannot be read this way.
    std::vector<TextWarning> warnings;
};

/// Cuts up a text that has one tube after another, in at least one way and widest first.
std::vector<Layout> cuts_of(const Grid& lines);

/// A text that shows its tubes upright, as a drawing or a spreadsheet with a tube in each column.
struct Picture {
    Grid columns;           ///< Each from its floor up; none if the rows do not line up.
    int width = 0;          ///< The number of tubes in the first row of tubes.
    int height = 0;         ///< The number of rows in a tube.
    bool is_marked = false; ///< A floor or the names of the tubes show that they are upright.
    bool has_holes = false; ///< A blank cell comes before a ball in its row.
    bool is_ragged = false; ///< The rows differ in length, and no header gives their width.
};

/// Turns rows into columns. A `header`, if there is one, has a cell for each column.
Picture picture_of_rows(const Grid& rows, TokenSpan header = {});

/// The tubes may stand in several rows, with a blank line between two rows.
Picture picture_in(const Grid& lines, const Tokens& header);

/// Returns true if the row's words count 1, 2, 3 and so on, or T1, T2, T3.
bool is_numbering(TokenSpan row);

/// How one ball is written. A phrase is several words with spaces between, such as "light blue".
enum class Spelling : std::uint8_t { character, word, phrase };

/// The words that can mean an empty place, in the form that is_listed() takes.
inline constexpr std::string_view empty_words = " empty none null air ";

/// Returns a word token for each ball, and a gap token for each gap or word in `gap_words`.
Tokens places_in(TokenSpan tube, Spelling spelling, std::string_view gap_words = "");

/// Builds the board, if each colour has exactly one tubeful and the board is within the limits.
ParsedBoard read_tubes(const Grid& tubes, Spelling spelling, bool top_first);

/// How near a reading comes to a board. One that `adds_up` has a tubeful of each colour.
enum class Fit : std::uint8_t { valid, adds_up, miscounted, blank_tube, unlikely };
Fit fit_of(const ParsedBoard& reading);

/// Returns the reading that fits better, or has fewer miscounted colours, or else the first.
ParsedBoard better_of(const ParsedBoard& one, const ParsedBoard& other);

} // namespace chimp::sort
