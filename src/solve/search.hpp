#pragma once

#include "chimp/solve/cause.hpp"
#include "chimp/solve/idea.hpp"
#include "chimp/solve/solve_position.hpp"

// This header gives the searches with options that only this module and its tests use.

namespace chimp::solve {

/// The inputs of one search: what to solve, and within which limits.
struct SearchRequest {
    const Board& board;
    const Position& start;
    Budget budget;
    int at_most = any_length;
    std::optional<Idea> banned;             ///< An idea that the search may not use.
    bool wants_answer = true;               ///< If false, a winnable result may omit the moves.
    std::size_t max_hashed = max_positions; ///< A limit on Numbering's hash table.
};

/// Runs the searches that `method` allows, in turn.
SearchResult run_search(const SearchRequest& request, Method method = Method::any);

SearchResult run_mapper(const SearchRequest& request);

// For these three the start must not be won, nor be short of any primary (see find_shortage).

SearchResult run_bounded_search(const SearchRequest& request);

/// `at_least` must be a proved lower bound on par. No shorter length is tried.
SearchResult run_pattern_search(const SearchRequest& request, int at_least = 0);

/// Looks for a win of any length, whatever the request's `at_most`, and proves nothing.
SearchResult run_novelty_search(const SearchRequest& request);

/// Merges in the bounds from `other`, for the same position, unless `result` is already final.
SearchResult merged(SearchResult result, const SearchResult& other);

/// Marks the result as winnable if its lower and upper bounds have met.
SearchResult with_final_verdict(SearchResult result);

std::optional<LossCause> find_shortage(const Board& board, const Position& position);

/// Works like map_positions(). Numbering's `room` affects only the time and memory used.
std::optional<Map> map_with_room(std::optional<std::size_t> room, const Board& board,
                                 const Position& start, Budget budget);

} // namespace chimp::solve
