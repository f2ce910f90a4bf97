#include "reader.hpp"

namespace chimp::sort {
namespace {

bool is_wall(const Token& token) {
    return is(TokenKind::divider, TokenKind::open, TokenKind::close)(token) || token.text == "\t";
}

/// Tests for a wall before the row's first cell. A leading comma follows a blank cell instead.
bool has_edge(TokenSpan row) {
    const TokenSpan drawn = trimmed(row);
    return !drawn.empty() && is_wall(drawn.front()) && !is_listed(" , ; ", drawn.front().text);
}

/// Returns a token for each cell, with no text if it is blank. Fails with no tokens if a cell has
/// several balls.
Tokens cells_between_walls(TokenSpan row) {
    std::vector<TokenSpan> parts = split(row, is_wall);
    if (has_edge(row)) {
        parts = {parts.begin() + 1, parts.end() - (has_places(parts.back()) ? 0 : 1)};
    }
    Tokens cells;
    for (const TokenSpan part : parts) {
        const Tokens places = places_in(part, Spelling::phrase);
        if (places.size() > 1 && has(places, TokenKind::word)) {
            return {};
        }
        const TokenKind blank = has(part, TokenKind::label) ? TokenKind::label : TokenKind::gap;
        cells.push_back(places.empty() ? Token{blank} : places.front());
    }
    return cells;
}

/// Lines a short row up with `widest` by the text column of each place. Returns no cells if it
/// cannot.
Tokens aligned_cells(const Tokens& widest, const Tokens& places) {
    if (places.size() == widest.size()) {
        return places;
    }
    Tokens cells;
    for (const Token& place : places) {
        const auto column = std::ranges::find(
            widest, place.position.column, [](const Token& cell) { return cell.position.column; });
        if (column == widest.end()) {
            return {};
        }
        cells.resize(column - widest.begin(), Token{TokenKind::gap});
        cells.push_back(place);
    }
    return cells;
}

/// Splits the rows into cells. The bottom row shows whether walls, spaces or nothing separate them.
std::vector<Tokens> cells_of(std::span<const TokenSpan> rows) {
    const TokenSpan floor = rows.empty() ? TokenSpan{} : rows.back();
    const bool has_walls = std::ranges::any_of(floor, is_wall);
    const Spelling spelling =
        has(trimmed(floor), TokenKind::space) ? Spelling::word : Spelling::character;
    const Tokens widest = places_in(floor, spelling);
    std::vector<Tokens> grid;
    for (const TokenSpan row : rows) {
        grid.push_back(has_walls ? cells_between_walls(row)
                                 : aligned_cells(widest, places_in(row, spelling)));
    }
    return grid;
}

bool is_blank_cell(const Token& cell) {
    return cell.text.empty();
}

/// Removes the blank columns that are not empty tubes: those that the header gives no heading, and
/// those between two tubes that have walls of their own, as in |A| |B|.
void drop_margins(std::vector<Tokens>& columns, TokenSpan floor, TokenSpan header) {
    const auto is_blank = [&](std::size_t column) {
        return std::ranges::all_of(columns[column], is_blank_cell);
    };
    const Tokens headings =
        std::ranges::any_of(header, is_wall) ? cells_between_walls(header) : Tokens{};
    bool has_own_walls = headings.empty() && has_edge(floor) && columns.size() % 2 == 1;
    for (std::size_t column = 1; column < columns.size(); column += 2) {
        has_own_walls = has_own_walls && is_blank(column);
    }
    for (std::size_t column = columns.size(); column-- > 0;) {
        const bool is_unheaded = !headings.empty() && (column >= headings.size() ||
                                                       headings[column].kind == TokenKind::gap);
        if (is_blank(column) && (is_unheaded || (has_own_walls && column % 2 == 1))) {
            columns.erase(columns.begin() + static_cast<std::ptrdiff_t>(column));
        }
    }
}

bool is_row_of_tube_names(TokenSpan row) {
    return count(row, TokenKind::label) > 1 && !has_places(row);
}

/// A labelled line or a bracketed list is a whole tube, so it cannot be a row of a picture.
bool is_tube_by_itself(TokenSpan row) {
    return has(row, TokenKind::label) ||
           (has(row, TokenKind::open) && has(row, TokenKind::divider));
}

/// A row of dashes that is longer than any tube is a floor, and not an empty tube.
bool is_dashed_floor(TokenSpan row) {
    return trimmed(row).size() > max_capacity &&
           std::ranges::all_of(trimmed(row), is(TokenKind::gap));
}

bool has_digits(TokenSpan row) {
    return std::ranges::any_of(row, [](const Token& one) {
        return one.kind == TokenKind::word && without_digits(one.text) != one.text;
    });
}

} // namespace

Picture picture_of_rows(std::span<const TokenSpan> rows, TokenSpan header) {
    const std::vector<Tokens> grid = cells_of(rows);
    if (grid.empty() || std::ranges::any_of(grid, &Tokens::empty)) {
        return {};
    }
    const std::size_t width = std::ranges::max(grid, {}, &Tokens::size).size();
    Picture picture{std::vector<Tokens>(width)};
    for (std::size_t column = 0; column < width; ++column) {
        for (const Tokens& row : grid) {
            picture.columns[column].push_back(column < row.size() ? row[column]
                                                                  : Token{TokenKind::gap});
        }
        std::ranges::reverse(picture.columns[column]);
    }
    drop_margins(picture.columns, rows.back(), header);
    const std::size_t headings =
        std::ranges::count_if(header, is(TokenKind::word, TokenKind::label));
    picture.columns.resize(std::max(headings, picture.columns.size()));

    picture.has_holes = std::ranges::any_of(grid, [](const Tokens& row) {
        return has({std::ranges::find_if(row, is_blank_cell), row.end()}, TokenKind::word);
    });
    const bool is_ragged =
        std::ranges::any_of(grid, [&](const Tokens& row) { return row.size() < width; });
    picture.is_like_lines = is_ragged && !picture.has_holes && header.empty();
    return picture;
}

Picture picture_in(TokenSpan text, TokenSpan header) {
    // The tokenizer may have taken the dashes of an empty first column for bullets, so undo that.
    Tokens drawn(text.begin(), text.end());
    for (Token& token : drawn) {
        token.kind = token.text == "-" ? TokenKind::gap : token.kind;
    }
    std::vector<TokenSpan> rows;
    bool has_floor = false;
    bool has_lid = false;
    bool is_named = false;
    for (const TokenSpan line : lines_of(drawn)) {
        const bool is_footer = rows.size() >= min_capacity && is_numbering(line) &&
                               (has_floor || (has(rows.back(), TokenKind::word) &&
                                              std::ranges::none_of(rows, has_digits)));
        if (is_row_of_tube_names(line) || is_footer) {
            header = line;
            is_named = true;
        } else if (has(line, TokenKind::border)) {
            has_floor = !rows.empty();
            has_lid = has_lid || rows.empty();
        } else if (has(line, TokenKind::word, TokenKind::gap, TokenKind::divider)) {
            rows.push_back(line);
            has_floor = false;
        }
    }
    const bool is_marked = is_named || (has_floor && !has_lid);
    if (is_marked) {
        rows.erase(rows.begin(), std::ranges::find_if(rows, has_places));
    }
    if (rows.size() > 1 && is_dashed_floor(rows.back())) {
        rows.pop_back();
    }
    Picture picture =
        std::ranges::any_of(rows, is_tube_by_itself) ? Picture{} : picture_of_rows(rows, header);
    picture.is_marked = is_marked;
    return picture;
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
