#pragma once

#include "chimp/solve/answer.hpp"
#include "chimp/solve/technique.hpp"

// The searches, with the choices that only this module and its tests make.

namespace chimp::solve {

/// As find_par, for a player who never uses the technique.
Par find_par_without(Technique banned, const Puzzle& puzzle, Budget budget, int at_most);

/// As map_positions, with this much room for whole families. It changes only time and memory.
std::optional<Map> map_with_room(std::optional<std::size_t> room, const Board& board,
                                 const Position& start, Budget budget);

} // namespace chimp::solve
