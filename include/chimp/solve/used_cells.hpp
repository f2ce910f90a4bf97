#pragma once

#include "chimp/rules/position.hpp"
#include "chimp/solve/budget.hpp"

#include <optional>
#include <set>

namespace chimp::solve {

/// Returns every cell that a ball can ever stand on or slide over, or nothing if there are more
/// positions than the budget allows.
std::optional<std::set<Cell>> used_cells(const Puzzle& puzzle, Budget budget = {});

} // namespace chimp::solve
