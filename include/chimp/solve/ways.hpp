#pragma once

#include "chimp/solve/solve_position.hpp"

namespace chimp::solve {

/// The distinct ways to win. Wins count as the same if they end with the same colours and homes.
struct Ways {
    /// A shortest win for each way, sorted by length and then bytewise.
    std::vector<std::vector<Move>> wins;

    /// This is false if the budget ran out, in which case there may be more ways than these.
    bool is_complete = false;
};

Ways ways_to_win(const Puzzle& puzzle, Budget budget = {});

} // namespace chimp::solve
