#pragma once

#include "chimp/solve/answer.hpp"
#include "chimp/solve/technique.hpp"

namespace chimp::solve {

/// As find_par, for a player who never uses the technique.
Par find_par_without(Technique banned, const Puzzle& puzzle, Budget budget, int at_most);

} // namespace chimp::solve
