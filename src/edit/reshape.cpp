#include "chimp/edit/reshape.hpp"

#include "chimp/rules/notation.hpp"

#include <algorithm>

namespace chimp::edit {
namespace {

template <class PlaceOf>
Reshaped rearranged(const Puzzle& puzzle, int width, int height, PlaceOf place_of) {
    Reshaped result{{Board(width, height)}};
    for (const Cell cell : puzzle.board.cells()) {
        if (const Cell place = place_of(cell); result.puzzle.board.contains(place)) {
            set_square(result.puzzle, place, square_at(puzzle, cell));
            result.new_cells.emplace(cell, place);
        }
    }
    return result;
}

/// Moves one side of the board outwards by `by` cells, or inwards if that is negative.
Reshaped resized(const Puzzle& puzzle, Direction side, int by) {
    const int length = is_horizontal(side) ? puzzle.board.width() : puzzle.board.height();
    const int gained = std::clamp(length + by, 1, max_side) - length;
    const int offset = side == Direction::left || side == Direction::up ? -gained : 0;
    return rearranged(puzzle, puzzle.board.width() + gained * std::abs(dx(side)),
                      puzzle.board.height() + gained * std::abs(dy(side)),
                      [=](Cell cell) { return next(cell, side, offset); });
}

} // namespace

std::vector<Move> Reshaped::map_moves(const std::vector<Move>& moves) const {
    std::vector<Move> mapped;
    for (const Move move : moves) {
        if (!new_cells.contains(move.from) || !new_cells.contains(move.to)) {
            return moves;
        }
        mapped.push_back({new_cells.at(move.from), move.kind, new_cells.at(move.to)});
    }
    return mapped;
}

Reshaped rotate_clockwise(const Puzzle& puzzle) {
    const int height = puzzle.board.height();
    return rearranged(puzzle, height, puzzle.board.width(), [=](Cell cell) {
        return Cell{height - 1 - cell.y(), cell.x()};
    });
}

Reshaped mirror(const Puzzle& puzzle) {
    const int width = puzzle.board.width();
    return rearranged(puzzle, width, puzzle.board.height(), [=](Cell cell) {
        return Cell{width - 1 - cell.x(), cell.y()};
    });
}

Reshaped grow(const Puzzle& puzzle, Direction side) {
    return resized(puzzle, side, 1);
}

Reshaped cut(const Puzzle& puzzle, Direction side) {
    return resized(puzzle, side, -1);
}

Reshaped shift(const Puzzle& puzzle, Direction way) {
    const int width = puzzle.board.width();
    const int height = puzzle.board.height();
    return rearranged(puzzle, width, height, [=](Cell cell) {
        return Cell{(cell.x() + dx(way) + width) % width, (cell.y() + dy(way) + height) % height};
    });
}

} // namespace chimp::edit
