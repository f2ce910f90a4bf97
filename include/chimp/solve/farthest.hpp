#pragma once

#include "chimp/solve/answer.hpp"
#include "chimp/solve/idea.hpp"

#include <optional>
#include <vector>

namespace chimp::solve {

struct Ring {
    Cell cell;
    Colour colour = Colour::none;

    friend constexpr std::strong_ordering operator<=>(const Ring&, const Ring&) = default;
};

/// A set of rings, in reading order, with one under each ball of some position.
using Placement = std::vector<Ring>;

struct Farthest {
    int par = 0;                       ///< Zero if no ball can move.
    std::vector<Placement> placements; ///< Those with that par, sorted; none if par is zero.
    std::size_t positions = 0;         ///< How much of the budget was used.
    std::size_t needs_met = 0;         ///< How many of the wanted ideas each placement may need.
};

/// Finds where to put rings to make par as high as possible, up to `at_most`, ignoring the board's
/// own rings. Returns nothing if the positions within `at_most` moves exceed the budget.
///
/// With `needs`, it takes the placements that need the most of those ideas, and the budget must
/// cover every position. Two techniques depend on the rings, so the caller must check them
/// afterwards: `backstop` counts as met wherever `stopper` is, and `leave` counts as met
/// everywhere.
std::optional<Farthest> farthest_rings(const Board& board, const Position& start,
                                       Budget budget = {}, int at_most = any_length,
                                       const std::vector<Idea>& needs = {});

/// Returns the board with its rings replaced by these.
Board with_rings(Board board, const Placement& placement);

} // namespace chimp::solve
