#pragma once

#include "search.hpp"

// These functions estimate a level's size without mapping it.

namespace chimp::solve {

/// The mapper can visit this many positions before a player would notice a delay.
inline constexpr std::size_t quick_map_positions = 250'000;

/// Guesses whether the mapper will beat the bounded search, from the number of ways in which the
/// balls can be arranged on the rows and columns of their homes.
bool seems_small(const Board& board, const Position& position);

/// Returns true only if the positions within `moves` provably exceed the budget, or on
/// cancellation. It stores no positions and ignores wins, so it is many times faster than the
/// mapper.
bool exceeds_budget(const SearchRequest& request, int moves);

} // namespace chimp::solve
