#pragma once

#include "chimp/rules/position.hpp"

#include <compare>
#include <optional>
#include <string_view>
#include <vector>

namespace chimp::deal {

enum class NudgedPiece : std::uint8_t { wall, ice, filter, ring, ball };

std::string_view name(NudgedPiece piece);

/// One small change to a board: a piece moves, or else a wall or ice is added or removed.
struct Nudge {
    NudgedPiece piece = NudgedPiece::wall;
    std::optional<Cell> from; ///< Absent if the piece is added.
    std::optional<Cell> to;   ///< Absent if the piece is removed.

    bool adds_wall() const { return piece == NudgedPiece::wall && !from; }
    bool touches(Cell cell) const { return from == cell || to == cell; }

    friend auto operator<=>(const Nudge&, const Nudge&) = default;
};

/// Lists every nudge that the board has room for, from the least intrusive: adding a wall, then
/// adding ice or removing a piece, and then the moves, from the shortest.
std::vector<Nudge> nudges_of(const Puzzle& puzzle);

/// The nudge must be one of nudges_of() the puzzle.
Puzzle nudged(Puzzle puzzle, Nudge nudge);

} // namespace chimp::deal
