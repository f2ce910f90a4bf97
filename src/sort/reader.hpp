#pragma once

#include "tokenizer.hpp"

// These are the steps of read_board() after tokenizing, and each calls those declared after it. It
// skips headings, finds the tubes in every way that it knows, and counts the balls of each way.

namespace chimp::sort {

/// Skips any titles, header rows and counts above the tubes, and obeys a phrase like "top first".
ParsedBoard read_below_headings(std::string_view text, TokenSpan tokens, ReadingOptions options);

/// The part of a text below the headings that were skipped, and what those headings said.
struct TextBody {
    TokenSpan tokens;
    bool says_top_first = false;
    TokenSpan numbering; ///< A row such as 1 2 3 4, which may head the columns of a picture.
};

/// Returns the board on which all valid readings agree, or else the most plausible error.
ParsedBoard read_every_way(const TextBody& body, ReadingOptions options);

/// What stands between two tubes, from the widest separator to the narrowest.
enum class Separator : std::uint8_t {
    line,    ///< A line end, or the brackets of a list.
    divider, ///< A line end or one kind of divider, such as a comma.
    any,     ///< A line end, and either a divider of any kind or a space.
    wrapped, ///< One kind of divider alone, since a line may have been wrapped inside a tube.
};

/// One way to cut up a text that gives one tube after another.
struct Cut {
    Separator separator = Separator::line;
    std::vector<TokenSpan> tubes;
    std::optional<TextFault> fault; ///< Why the text cannot be cut this way.
    std::vector<TextWarning> warnings;
};

/// Returns every cut that makes several tubes, widest first, or failing that the cut by lines.
std::vector<Cut> cuts_of(TokenSpan text);

/// Takes each bracketed list for a tube. The cut has no tubes unless there are at least two lists.
Cut cut_into_lists(TokenSpan text);

/// A text that shows its tubes upright, as a drawing or a spreadsheet with a tube in each column.
struct Picture {
    std::vector<Tokens> columns; ///< Each from its floor up; none if the rows do not line up.
    bool is_marked = false;      ///< A floor or the names of the tubes show that they are upright.
    bool has_holes = false;      ///< A blank cell comes before a ball in its row.
    bool is_like_lines = false;  ///< The rows are ragged and left-aligned, like one tube a line.
};

/// Turns rows into columns. A `header`, if there is one, has a cell for each column.
Picture picture_of_rows(std::span<const TokenSpan> rows, TokenSpan header = {});
Picture picture_in(TokenSpan text, TokenSpan header);

/// Returns true if the row's words count 1, 2, 3 and so on, or T1, T2, T3.
bool is_numbering(TokenSpan row);

/// How one ball is written. A phrase is several words with spaces between, such as "light blue".
enum class Spelling : std::uint8_t { character, word, phrase };

/// The words that can mean an empty place, in the form that is_listed() takes.
inline constexpr std::string_view empty_words = " empty none null air ";

/// Returns a word token for each ball, and a gap token for each gap or word in `gap_words`.
Tokens places_in(TokenSpan tube, Spelling spelling, std::string_view gap_words = "");

/// Builds the board, if each colour has exactly one tubeful and the board is within the limits.
ParsedBoard read_tubes(const std::vector<TokenSpan>& tubes, Spelling spelling, bool top_first);

/// Returns true if each colour has one tubeful, even if the text is refused for another reason.
bool adds_up(const ParsedBoard& reading);

/// Returns 0 for a valid board, and more the less likely it is that the text was meant this way.
int implausibility(const ParsedBoard& reading);

/// Compares two readings of the same balls by implausibility, and then by miscounted colours.
bool is_more_plausible(const ParsedBoard& one, const ParsedBoard& other);

} // namespace chimp::sort
