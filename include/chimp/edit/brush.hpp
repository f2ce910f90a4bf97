#pragma once

#include "chimp/rules/position.hpp"

// These functions edit single cells. Each returns the changed puzzle.

namespace chimp::edit {

enum class Tool : std::uint8_t { move, erase, floor, wall, ice, filter, ball, ring };

struct Brush {
    Tool tool = Tool::ball;
    Colour colour = Colour::none; ///< The colour of the filter, ball or ring.

    friend constexpr bool operator==(const Brush&, const Brush&) = default;
};

/// Keeps whatever can share the cell with the new piece. A ball, a ring and ice can all share one.
Puzzle painted(Puzzle puzzle, Cell cell, Brush brush);

/// Returns the brush that would paint the topmost piece of the cell.
Brush top_piece(const Puzzle& puzzle, Cell cell);

/// Moves the topmost piece. It changes places with whatever is in its way, so nothing is lost.
Puzzle moved(Puzzle puzzle, Cell from, Cell to);

} // namespace chimp::edit
