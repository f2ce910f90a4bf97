#include "chimp/rules/notation.hpp"

#include <algorithm>
#include <charconv>
#include <sstream>

namespace chimp {
namespace {

/// Parses a colour between brackets, such as "(g)".
std::optional<Colour> bracketed(std::string_view text, char open, char close) {
    if (text.size() < 2 || text.front() != open || text.back() != close) {
        return std::nullopt;
    }
    return colour_from_letters(text.substr(1, text.size() - 2));
}

std::optional<Square> parse_open_square(std::string_view text) {
    Square square;
    if (text.starts_with('~') || text.starts_with('.')) {
        square.tile.ground = text.front() == '~' ? Ground::ice : Ground::floor;
        text.remove_prefix(1);
    }
    const std::string_view before_ring = text.substr(0, text.find('('));
    if (const std::optional<Colour> ball = colour_from_letters(before_ring)) {
        square.ball = *ball;
        text.remove_prefix(before_ring.size());
    }
    if (const std::optional<Colour> ring = bracketed(text, '(', ')')) {
        square.tile.ring = *ring;
        return square;
    }
    return text.empty() ? std::optional(square) : std::nullopt;
}

std::optional<std::vector<Square>> parse_row(const std::string& row) {
    std::vector<Square> squares;
    std::istringstream words(row);
    for (std::string word; words >> word;) {
        const std::optional<Square> square = parse_square(word);
        if (!square) {
            return std::nullopt;
        }
        squares.push_back(*square);
    }
    return squares;
}

} // namespace

std::string name(Cell cell) {
    return static_cast<char>('a' + cell.x()) + std::to_string(cell.y() + 1);
}

std::optional<Cell> parse_cell(std::string_view text) {
    if (text.size() < 2 || text[1] == '0') {
        return std::nullopt;
    }
    const int column = text.front() - (text.front() >= 'a' ? 'a' : 'A');
    int row = 0;
    const char* const last = text.data() + text.size();
    const bool all_digits = std::from_chars(text.data() + 1, last, row).ptr == last;
    if (!all_digits || column < 0 || column >= max_side || row < 1 || row > max_side) {
        return std::nullopt;
    }
    return Cell{column, row - 1};
}

std::string name(Move move) {
    return name(move.from) + (move.kind == MoveKind::roll ? '-' : '+') + name(move.to);
}

std::optional<Move> parse_move(std::string_view text) {
    const std::size_t sign = text.find_first_of("+-");
    if (sign == std::string_view::npos) {
        return std::nullopt;
    }
    const std::optional<Cell> from = parse_cell(text.substr(0, sign));
    const std::optional<Cell> to = parse_cell(text.substr(sign + 1));
    if (!from || !to || !in_line(*from, *to)) {
        return std::nullopt;
    }
    return Move{*from, text[sign] == '-' ? MoveKind::roll : MoveKind::push, *to};
}

std::string name(Square square) {
    if (square.tile.ground == Ground::wall) {
        return "#";
    }
    if (square.tile.ground == Ground::filter) {
        return {'[', letter(square.tile.filter), ']'};
    }
    std::string text = square.tile.ground == Ground::ice ? "~" : "";
    text += letters(square.ball);
    if (square.tile.ring != Colour::none) {
        text += '(' + letters(square.tile.ring) + ')';
    }
    return text.empty() ? "." : text;
}

std::optional<Square> parse_square(std::string_view text) {
    if (text.empty()) {
        return std::nullopt;
    }
    if (text == "#") {
        return Square{{Ground::wall}};
    }
    if (const std::optional<Colour> filter = bracketed(text, '[', ']')) {
        return is_primary(*filter) ? std::optional(Square{{Ground::filter, *filter}})
                                   : std::nullopt;
    }
    return parse_open_square(text);
}

Square square_at(const Puzzle& puzzle, Cell cell) {
    return {puzzle.board[cell], puzzle.start.at(cell).value_or(Ball{}).colour};
}

void set_square(Puzzle& puzzle, Cell cell, Square square) {
    puzzle.board.set(cell, square.tile);
    puzzle.start.remove(cell);
    if (square.ball != Colour::none) {
        puzzle.start.add(born(cell, square.ball));
    }
}

std::vector<std::string> picture(const Board& board, const Position& position) {
    std::vector<std::string> rows(static_cast<std::size_t>(board.height()));
    std::size_t column_start = 0;
    for (int x = 0; x < board.width(); ++x) {
        std::size_t longest = 0;
        for (int y = 0; y < board.height(); ++y) {
            std::string& row = rows[static_cast<std::size_t>(y)];
            row.resize(column_start, ' ');
            row += name(Square{board[{x, y}], position.at({x, y}).value_or(Ball{}).colour});
            longest = std::max(longest, row.size());
        }
        column_start = longest + 1;
    }
    return rows;
}

std::vector<std::string> picture(const Puzzle& puzzle) {
    return picture(puzzle.board, puzzle.start);
}

std::optional<Puzzle> parse_picture(const std::vector<std::string>& rows) {
    std::vector<Square> squares;
    std::size_t width = 0;
    for (const std::string& row : rows) {
        const std::optional<std::vector<Square>> parsed = parse_row(row);
        if (!parsed || parsed->empty() || (width != 0 && parsed->size() != width)) {
            return std::nullopt;
        }
        width = parsed->size();
        squares.insert(squares.end(), parsed->begin(), parsed->end());
    }
    if (rows.empty() || rows.size() > max_side || width > max_side) {
        return std::nullopt;
    }
    Puzzle puzzle{Board(static_cast<int>(width), static_cast<int>(rows.size()))};
    auto square = squares.begin();
    for (const Cell cell : puzzle.board.cells()) {
        set_square(puzzle, cell, *square++);
    }
    return puzzle;
}

} // namespace chimp
