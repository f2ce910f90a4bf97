#pragma once

#include "chimp/rules/move.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// These functions write and parse cells, moves and boards. Every parser ignores letter case.

namespace chimp {

/// Names a cell as a spreadsheet does, such as "c2".
std::string name(Cell cell);
std::optional<Cell> parse_cell(std::string_view text);

/// Writes a roll as "a1-c1" and a push as "a1+d1".
std::string name(Move move);

/// Refuses a move whose two cells are not in the same row or column.
std::optional<Move> parse_move(std::string_view text);

template <class Item>
std::vector<std::string> names_of(const std::vector<Item>& items) {
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const Item& item : items) {
        names.emplace_back(name(item));
    }
    return names;
}

/// One word of a board's picture, such as "~r(g)": a tile and the ball on it.
struct Square {
    Tile tile;
    Colour ball = Colour::none;

    friend bool operator==(const Square&, const Square&) = default;
};

std::string name(Square square);
std::optional<Square> parse_square(std::string_view text);

Square square_at(const Puzzle& puzzle, Cell cell);

/// Replaces the tile and the ball of one cell. The cell becomes the new ball's home.
void set_square(Puzzle& puzzle, Cell cell, Square square);

/// Draws the board as text, one string for each row, with aligned columns. Homes are not shown.
std::vector<std::string> picture(const Board& board, const Position& position);
std::vector<std::string> picture(const Puzzle& puzzle);

/// Returns nothing if the rows differ in length, have an unknown square or exceed max_side.
std::optional<Puzzle> parse_picture(const std::vector<std::string>& rows);

} // namespace chimp
