#include "board_reader.hpp"

#include "cell_advice.hpp"
#include "chimp/files/text.hpp"
#include "chimp/files/unicode.hpp"
#include "chimp/rules/notation.hpp"
#include "flaws.hpp"

#include <algorithm>

namespace chimp::files {
namespace {

struct Word {
    std::string text;
    std::size_t start = 0; ///< In code points from the start of its row.
};

struct Row {
    JsonValue value;
    std::vector<Word> words; ///< No more than max_side.
    std::size_t width = 0;   ///< How many words were written.
};

/// What could be made of the cells.
struct Sketch {
    Puzzle puzzle;
    bool all_known = true;
    bool lost_a_ring = false; ///< A word that is no cell was meant as a ring.
};

std::string size_limit() {
    return "the limit is " + std::to_string(max_side) + " x " + std::to_string(max_side) + " cells";
}

Row split_row(JsonValue value) {
    Row row{value};
    const std::string text = value.text();
    std::string_view rest = text;
    bool in_word = false;
    for (std::size_t nth = 0; !rest.empty(); ++nth) {
        const auto [code, size] = first_character(rest);
        rest.remove_prefix(size);
        const bool starts_word = !in_word && !is_blank(code);
        in_word = !is_blank(code);
        if (starts_word && ++row.width <= max_side) {
            row.words.push_back({.start = nth});
        }
        if (in_word && row.width <= max_side) {
            append(row.words.back().text, code);
        }
    }
    return row;
}

/// The rows that are not blank. Nothing if they are not all text, or do not fit a board.
std::optional<std::vector<Row>> split_rows(JsonValue board, Report& report) {
    std::vector<Row> rows;
    std::size_t height = 0;
    bool all_text = true;
    for (const JsonValue value : board.parts()) {
        if (!value.is_string()) {
            report.error(value.place(), R"~(a row is one text in quotes, as in "r . (r)")~");
            all_text = false;
        } else if (Row row = split_row(value); row.width > 0 && ++height <= max_side + 1) {
            rows.push_back(std::move(row));
        }
    }
    if (height > max_side) {
        report.error(rows.back().value.place(),
                     "the board has " + counted(height, "row") + ": " + size_limit());
    }
    const auto wide = std::ranges::find_if(rows, [](const Row& r) { return r.width > max_side; });
    if (wide != rows.end()) {
        report.error(wide->value.place(), "row " + std::to_string(wide - rows.begin() + 1) +
                                              " has " + counted(wide->width, "cell") + ": " +
                                              size_limit());
    }
    if (rows.empty() && all_text) {
        report.error(board.place(), R"~(the board has no rows: add one, such as "r . (r)")~");
    }
    const bool fits = !rows.empty() && height <= max_side && wide == rows.end();
    return all_text && fits ? std::optional(std::move(rows)) : std::nullopt;
}

/// Cells typed without spaces make a row seem short, and are reported for what they are.
bool has_true_width(const Row& row) {
    return std::ranges::none_of(row.words, [](const Word& word) {
        return !parse_square(word.text) && !run_together(word.text).empty();
    });
}

/// The odd rows are those that differ from the commonest width.
bool check_widths(const std::vector<Row>& rows, Report& report) {
    std::vector<std::size_t> widths(rows.size());
    std::ranges::transform(rows, widths.begin(),
                           [](const Row& row) { return has_true_width(row) ? row.width : 0; });
    const auto usual = std::ranges::max_element(widths, {}, [&](std::size_t width) {
        return width == 0 ? 0 : std::ranges::count(widths, width);
    });
    bool even = true;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        if (widths[y] == 0 || widths[y] == *usual) {
            continue;
        }
        const Row& row = rows[y];
        const bool is_long = row.width > *usual;
        report.error(is_long ? row.value.place_of(row.words[*usual].start) : row.value.place(),
                     "row " + std::to_string(y + 1) + " has " + counted(row.width, "cell") +
                         ", but row " + std::to_string(usual - widths.begin() + 1) + " has " +
                         std::to_string(*usual) + ": make them equal (floor is . and a wall #)");
        even = false;
    }
    return even;
}

Sketch read_cells(const std::vector<Row>& rows, Report& report) {
    const std::size_t width = std::ranges::max_element(rows, {}, &Row::width)->width;
    Sketch sketch{{Board(static_cast<int>(width), static_cast<int>(rows.size()))}};
    for (const Cell cell : sketch.puzzle.board.cells()) {
        const Row& row = rows[static_cast<std::size_t>(cell.y())];
        if (static_cast<std::size_t>(cell.x()) >= row.width) {
            continue;
        }
        const Word& word = row.words[static_cast<std::size_t>(cell.x())];
        if (const std::optional<Square> square = parse_square(word.text)) {
            set_square(sketch.puzzle, cell, *square);
            continue;
        }
        report.error(row.value.place_of(word.start), "unknown cell " + in_quotes(word.text) +
                                                         " at " + name(cell) + ": " +
                                                         cell_advice(word.text));
        sketch.all_known = false;
        sketch.lost_a_ring = sketch.lost_a_ring || looks_like_ring(word.text);
    }
    return sketch;
}

/// The flaws that mending the cells is not likely to cure.
std::vector<std::string> likely_flaws(const Sketch& sketch) {
    if (sketch.all_known) {
        return flaws(sketch.puzzle);
    }
    std::vector<std::string> found;
    if (const auto lack = lack_of_rings(sketch.puzzle.board); lack && !sketch.lost_a_ring) {
        found.push_back(*lack);
    }
    if (const auto excess = excess_of_primaries(sketch.puzzle.start)) {
        found.push_back(*excess);
    }
    return found;
}

} // namespace

std::optional<Puzzle> read_board(JsonValue board, Report& report) {
    if (!board.is_list()) {
        report.error(board.place(), R"~("board" is a list of rows, as in ["r . .", ". . (r)"])~");
        return std::nullopt;
    }
    const std::optional<std::vector<Row>> rows = split_rows(board, report);
    if (!rows) {
        return std::nullopt;
    }
    const bool even = check_widths(*rows, report);
    const Sketch sketch = read_cells(*rows, report);
    if (even && sketch.all_known) {
        return sketch.puzzle;
    }
    // These go last, since a faulty cell may yet be their cause: [g] for (g), say.
    for (const std::string& flaw : likely_flaws(sketch)) {
        report.error(board.closing_place(), flaw);
    }
    return std::nullopt;
}

} // namespace chimp::files
