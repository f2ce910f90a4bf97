#pragma once

#include "chimp/rules/move.hpp"

#include <map>

// These functions change a whole board. At the limits of its size, a board is left as it is.

namespace chimp::edit {

struct Reshaped {
    Puzzle puzzle;
    std::map<Cell, Cell> new_cells; ///< The new position of each cell that survived.

    /// Returns the same moves on the new board, or the old moves if any of their cells was cut off.
    std::vector<Move> map_moves(const std::vector<Move>& moves) const;
};

Reshaped rotate_clockwise(const Puzzle& puzzle);
Reshaped mirror(const Puzzle& puzzle);

/// Adds a row or a column of floor on the given side of the board.
Reshaped grow(const Puzzle& puzzle, Direction side);
Reshaped cut(const Puzzle& puzzle, Direction side);

/// Moves everything by one cell. What leaves the board comes back on its far side.
Reshaped shift(const Puzzle& puzzle, Direction way);

} // namespace chimp::edit
