#pragma once

#include "chimp/deal/random.hpp"
#include "chimp/rules/position.hpp"

#include <optional>

namespace chimp::deal {

/// One small change to a puzzle.
enum class Mutation : std::uint8_t {
    move_ball,
    move_ground, ///< Moves a wall, ice or a filter.
    move_ring,
    recolour_ball, ///< Keeps the ball's number of primaries, and its white and black.
    recolour_filter,
    add_wall,
    add_ice,
};

/// Mutates a random piece. Returns nothing if there is no such piece, or its new place is taken.
std::optional<Puzzle> mutated(Puzzle puzzle, Mutation mutation, Random& random);

} // namespace chimp::deal
