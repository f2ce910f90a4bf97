#pragma once

#include "chimp/solve/answer.hpp"

#include <optional>
#include <vector>

namespace chimp::solve {

struct Ring {
    Cell cell;
    Colour colour = Colour::none;

    friend constexpr std::strong_ordering operator<=>(const Ring&, const Ring&) = default;
};

/// A ring under every ball of some position, in reading order.
using Placement = std::vector<Ring>;

struct Farthest {
    int par = 0;                       ///< Zero if no ball can move.
    std::vector<Placement> placements; ///< All with that par, sorted. None if par is zero.
    std::size_t positions = 0;         ///< What it took of the budget.
};

/// Where rings would make the shortest answer longest, but no longer than `at_most`. The board's
/// own rings are ignored. Nothing if the positions within `at_most` moves pass the budget.
std::optional<Farthest> farthest_rings(const Board& board, const Position& start,
                                       Budget budget = {}, int at_most = any_length);

/// The board with these rings and no others.
Board with_rings(Board board, const Placement& placement);

} // namespace chimp::solve
