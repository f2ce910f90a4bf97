#include "board_reader.hpp"

#include "cell_advice.hpp"
#include "chimp/files/text.hpp"
#include "chimp/rules/notation.hpp"
#include "chimp/unicode/unicode.hpp"
#include "flaws.hpp"

#include <algorithm>

namespace chimp::files {
namespace {

struct CellText {
    std::string text;
    std::size_t start = 0; ///< The offset in its row, in code points.
};

struct RowText {
    JsonValue value;
    std::vector<CellText> words; ///< The first max_side words.
    std::size_t width = 0;       ///< The number of words in the whole row.
};

/// A board in which the cells that could not be read are left as floor.
struct PartialPuzzle {
    Puzzle puzzle;
    bool all_known = true;
    bool has_misspelt_ring = false; ///< True if an unknown cell looks like a ring.
};

RowText split_row(const JsonValue& value) {
    RowText row{value};
    const std::u32string text = unicode::code_points(value.text());
    auto start = std::ranges::find_if_not(text, unicode::is_blank);
    while (start != text.end()) {
        const auto end = std::find_if(start, text.end(), unicode::is_blank);
        if (++row.width <= max_side) {
            row.words.push_back(
                {unicode::utf8_of({start, end}), static_cast<std::size_t>(start - text.begin())});
        }
        start = std::find_if_not(end, text.end(), unicode::is_blank);
    }
    return row;
}

/// Returns the rows that are not blank, or nothing if they are not all text or do not fit a board.
std::optional<std::vector<RowText>> split_rows(const JsonValue& board, ProblemLog& log) {
    std::vector<RowText> rows;
    std::size_t height = 0;
    bool all_text = true;
    for (const JsonValue& value : board.children) {
        if (!value.is_string()) {
            log.error(value.offset, R"~(a row is one text in quotes, as in "r . (r)")~");
            all_text = false;
        } else if (RowText row = split_row(value); row.width > 0 && ++height <= max_side + 1) {
            rows.push_back(std::move(row));
        }
    }
    if (height > max_side) {
        log.error(rows.back().value.offset, "the board has {0}: the limit is {1} x {1} cells",
                  counted(height, "row"), max_side);
    }
    const auto wide =
        std::ranges::find_if(rows, [](const RowText& r) { return r.width > max_side; });
    if (wide != rows.end()) {
        log.error(wide->value.offset, "row {0} has {1}: the limit is {2} x {2} cells",
                  wide - rows.begin() + 1, counted(wide->width, "cell"), max_side);
    }
    if (rows.empty() && all_text) {
        log.error(board.offset, R"~(the board has no rows: add one, such as "r . (r)")~");
    }
    const bool fits = !rows.empty() && height <= max_side && wide == rows.end();
    return all_text && fits ? std::optional(std::move(rows)) : std::nullopt;
}

/// Returns false if cells were typed without spaces. That gets its own error, not one about width.
bool has_reliable_width(const RowText& row) {
    return std::ranges::none_of(row.words, [](const CellText& word) {
        return !parse_square(word.text) && !split_joined_cells(word.text).empty();
    });
}

/// Logs each row whose width differs from the commonest one, and returns true if there is none.
bool check_widths(const std::vector<RowText>& rows, ProblemLog& log) {
    std::vector<std::size_t> widths(rows.size());
    std::ranges::transform(rows, widths.begin(), [](const RowText& row) {
        return has_reliable_width(row) ? row.width : 0;
    });
    const auto usual = std::ranges::max_element(widths, {}, [&](std::size_t width) {
        return width == 0 ? 0 : std::ranges::count(widths, width);
    });
    bool equal_widths = true;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        if (widths[y] == 0 || widths[y] == *usual) {
            continue;
        }
        const RowText& row = rows[y];
        const bool is_long = row.width > *usual;
        log.error(is_long ? row.value.code_point_offset(row.words[*usual].start) : row.value.offset,
                  "row {} has {}, but row {} has {}: make them equal (floor is . and a wall #)",
                  y + 1, counted(row.width, "cell"), usual - widths.begin() + 1, *usual);
        equal_widths = false;
    }
    return equal_widths;
}

PartialPuzzle read_cells(const std::vector<RowText>& rows, ProblemLog& log) {
    const std::size_t width = std::ranges::max_element(rows, {}, &RowText::width)->width;
    PartialPuzzle partial{{Board(static_cast<int>(width), static_cast<int>(rows.size()))}};
    for (const Cell cell : partial.puzzle.board.cells()) {
        const RowText& row = rows[static_cast<std::size_t>(cell.y())];
        if (static_cast<std::size_t>(cell.x()) >= row.width) {
            continue;
        }
        const CellText& word = row.words[static_cast<std::size_t>(cell.x())];
        if (const std::optional<Square> square = parse_square(word.text)) {
            set_square(partial.puzzle, cell, *square);
            continue;
        }
        log.error(row.value.code_point_offset(word.start), "unknown cell {} at {}: {}",
                  in_quotes(word.text), name(cell), cell_advice(word.text));
        partial.all_known = false;
        partial.has_misspelt_ring = partial.has_misspelt_ring || looks_like_ring(word.text);
    }
    return partial;
}

/// Returns the flaws that will probably remain after the unknown cells have been corrected.
std::vector<std::string> likely_flaws(const PartialPuzzle& partial) {
    if (partial.all_known) {
        return flaws(partial.puzzle);
    }
    std::vector<std::string> found;
    if (const auto error = no_ring_error(partial.puzzle.board);
        error && !partial.has_misspelt_ring) {
        found.push_back(*error);
    }
    if (const auto error = too_many_primaries_error(partial.puzzle.start)) {
        found.push_back(*error);
    }
    return found;
}

} // namespace

std::optional<Puzzle> read_board(const JsonValue& board, ProblemLog& log) {
    if (!board.is_list()) {
        log.error(board.offset, R"~("board" is a list of rows, as in ["r . .", ". . (r)"])~");
        return std::nullopt;
    }
    const std::optional<std::vector<RowText>> rows = split_rows(board, log);
    if (!rows) {
        return std::nullopt;
    }
    const bool equal_widths = check_widths(*rows, log);
    const PartialPuzzle partial = read_cells(*rows, log);
    if (equal_widths && partial.all_known) {
        return partial.puzzle;
    }
    // The flaws are listed last, because an unknown cell may be their cause, such as [g] for (g).
    for (const std::string& flaw : likely_flaws(partial)) {
        log.error(board.closing_bracket_offset(), "{}", flaw);
    }
    return std::nullopt;
}

} // namespace chimp::files
