#pragma once

#include "chimp/deal/random.hpp"
#include "searcher.hpp"

namespace chimp::deal {

/// Puts one of the farthest placements of rings on the board, so that it needs every idea. Whether
/// it needs `leave` or `backstop` is known only once the rings are there, so this checks up to
/// `max_tries` random placements, and returns nothing if none of them does.
std::optional<Puzzle> with_rings_that_need(const Puzzle& puzzle, solve::Farthest farthest,
                                           const std::vector<solve::Idea>& needs,
                                           std::size_t max_tries, Random& random,
                                           Searcher& searcher);

} // namespace chimp::deal
