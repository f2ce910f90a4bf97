// This file finds tubes that stand upright, in a drawing or a spreadsheet.

#include "reader.hpp"

#include <utility>

namespace chimp::sort {
namespace {

bool is_wall(const Token& token) {
    return is(divider, opening, closing)(token) || token.text == "\t";
}

bool is_blank(const Token& cell) {
    return cell.text.empty();
}

/// Tests for a wall before the row's first cell. A leading comma follows a blank cell instead.
bool has_edge(TokenSpan row) {
    const TokenSpan drawn = trimmed(row);
    return !drawn.empty() && is_wall(drawn.front()) && !is_listed(" , ; \t ", drawn.front().text);
}

/// Returns a token for each cell between walls, or none at all if a cell has several balls.
Tokens walled_cells(TokenSpan row) {
    Grid parts = split(row, is_wall);
    if (has_edge(row)) {
        parts = Grid(parts.begin() + 1, parts.end() - (has(parts.back(), word, gap) ? 0 : 1));
    }
    Tokens cells;
    for (const Tokens& part : parts) {
        const Tokens places = places_in(part, Spelling::phrase);
        if (places.size() > 1 && has(places, word)) {
            return {};
        }
        cells.push_back(places.empty() ? Token{has(part, caption) ? caption : gap} : places[0]);
    }
    return cells;
}

/// Returns a token for each cell of a row, or none if it does not line up with the `floor` row.
/// That row shows whether walls, spaces or nothing separate the cells.
Tokens cells_of(TokenSpan row, TokenSpan floor) {
    if (std::ranges::any_of(floor, is_wall)) {
        return walled_cells(row);
    }
    const Spelling spelling = has(trimmed(floor), space) ? Spelling::word : Spelling::character;
    const Tokens widest = places_in(floor, spelling);
    Tokens places = places_in(row, spelling);
    if (places.size() == widest.size()) {
        return places;
    }
    const auto column_of = [](const Token& one) { return one.position.column; };
    Tokens cells;
    for (const Token& place : places) {
        const auto below = std::ranges::find(widest, column_of(place), column_of);
        if (below == widest.end()) {
            return {};
        }
        cells.resize(below - widest.begin(), Token{gap});
        cells.push_back(place);
    }
    return cells;
}

/// Removes the blank columns that are not empty tubes: those that the header gives no heading, and
/// those between two tubes that have walls of their own, as in |A| |B|.
void drop_margins(Grid& columns, TokenSpan floor, TokenSpan header) {
    const Tokens headings = std::ranges::any_of(header, is_wall) ? walled_cells(header) : Tokens{};
    bool has_own_walls = headings.empty() && has_edge(floor) && columns.size() % 2 == 1;
    for (std::size_t at = 1; at < columns.size(); at += 2) {
        has_own_walls = has_own_walls && std::ranges::all_of(columns[at], is_blank);
    }
    for (std::size_t at = columns.size(); at-- > 0;) {
        const bool is_unheaded = at >= headings.size() || headings[at].kind == gap;
        const bool is_margin = headings.empty() ? has_own_walls && at % 2 == 1 : is_unheaded;
        if (is_margin && std::ranges::all_of(columns[at], is_blank)) {
            columns.erase(columns.begin() + static_cast<std::ptrdiff_t>(at));
        }
    }
}

/// A line with a caption or a bracketed list is a whole tube, so it cannot be a row of a picture.
bool is_tube_by_itself(TokenSpan row) {
    return has(row, caption) || (has(row, opening) && has(row, divider));
}

/// Numbers name the tubes above them if a floor lies between, or if no ball is a number.
bool is_footer(TokenSpan line, const Grid& rows, bool has_floor) {
    const auto has_digits = [](TokenSpan row) {
        return std::ranges::any_of(row, [](const Token& one) {
            return one.kind == word && without_digits(one.text) != one.text;
        });
    };
    return rows.size() >= min_capacity && is_numbering(line) &&
           (has_floor || (has(rows.back(), word) && std::ranges::none_of(rows, has_digits)));
}

Picture single_row_of_tubes(const Grid& lines, Tokens header) {
    Grid rows;
    bool has_floor = false;
    bool has_lid = false;
    bool is_named = false;
    for (Tokens line : lines) {
        // The tokenizer may have taken the dash of an empty first column for a bullet.
        if (!line.empty() && is_bullet(line[0])) {
            line[0].kind = gap;
        }
        if ((count(line, caption) > 1 && !has(line, word, gap)) ||
            is_footer(line, rows, has_floor)) {
            header = line;
            is_named = true;
        } else if (has(line, border)) {
            has_floor = !rows.empty();
            has_lid = has_lid || rows.empty();
        } else if (has(line, word, gap, divider)) {
            rows.push_back(line);
            has_floor = false;
        }
    }
    const bool is_marked = is_named || (has_floor && !has_lid);
    if (is_marked && has(joined(rows), word, gap)) {
        skip_to(rows, word, gap);
    }
    // A row of dashes that is longer than any tube is a floor, and not an empty tube.
    const TokenSpan last = rows.size() > 1 ? trimmed(rows.back()) : TokenSpan{};
    if (last.size() > max_capacity && std::ranges::all_of(last, is(gap))) {
        rows.pop_back();
    }
    Picture picture =
        std::ranges::any_of(rows, is_tube_by_itself) ? Picture{} : picture_of_rows(rows, header);
    picture.is_marked = is_marked;
    return picture;
}

/// Splits the text at blank lines. A part with no balls or gaps goes with the part after it.
std::vector<Grid> paragraphs_of(const Grid& lines) {
    std::vector<Grid> parts(1);
    bool has_places = false;
    for (const Tokens& line : lines) {
        if (trimmed(line).empty() && count(line, "\t") == 0 && std::exchange(has_places, false)) {
            parts.emplace_back();
        }
        parts.back().push_back(line);
        has_places = has_places || has(line, word, gap, divider) || count(line, caption) > 1;
    }
    parts.resize(parts.size() - (has_places ? 0 : 1));
    return parts;
}

} // namespace

Picture picture_of_rows(const Grid& rows, TokenSpan header) {
    Picture picture{.height = static_cast<int>(rows.size())};
    Grid& columns = picture.columns;
    for (int row = 0; row < picture.height; ++row) {
        const Tokens cells = cells_of(rows[row], rows.back());
        if (cells.empty()) {
            return {};
        }
        picture.has_holes |= has({std::ranges::find_if(cells, is_blank), cells.end()}, word);
        picture.is_ragged |= row > 0 && cells.size() != columns.size() && header.empty();
        columns.resize(std::max(columns.size(), cells.size()), Tokens(rows.size(), Token{gap}));
        for (std::size_t at = 0; at < cells.size(); ++at) {
            columns[at][picture.height - 1 - row] = cells[at];
        }
    }
    drop_margins(columns, rows.empty() ? TokenSpan{} : rows.back(), header);
    const std::size_t headings = count(header, word) + count(header, caption);
    columns.resize(std::max(headings, columns.size()));
    picture.width = static_cast<int>(columns.size());
    return picture;
}

Picture picture_in(const Grid& lines, const Tokens& header) {
    const std::vector<Grid> parts = paragraphs_of(lines);
    if (parts.size() < 2) {
        return single_row_of_tubes(lines, header);
    }
    Picture whole = single_row_of_tubes(parts[0], header);
    for (std::size_t at = 1; at < parts.size(); ++at) {
        const Picture next = single_row_of_tubes(parts[at], {});
        const bool is_alike = (whole.is_marked && next.is_marked) ||
                              (whole.height >= min_capacity && next.height == whole.height);
        if (!is_alike || whole.columns.empty() || next.columns.empty()) {
            return single_row_of_tubes(lines, header);
        }
        whole.columns.insert(whole.columns.end(), next.columns.begin(), next.columns.end());
        whole.is_marked = whole.is_marked || next.is_marked;
        whole.has_holes = whole.has_holes || next.has_holes;
        whole.is_ragged = whole.is_ragged || next.is_ragged;
    }
    return whole;
}

bool is_numbering(TokenSpan row) {
    const Tokens words = places_in(row, Spelling::word);
    const std::string stem = words.empty() ? "" : words[0].text.substr(0, words[0].text.size() - 1);
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (words[at].text != stem + std::to_string(at + 1)) {
            return false;
        }
    }
    return words.size() >= min_capacity;
}

} // namespace chimp::sort
