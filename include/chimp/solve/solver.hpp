#pragma once

#include "chimp/solve/solve_position.hpp"

namespace chimp::solve {

/// Solves the positions of one level as it is played, and caches results to speed up later calls.
/// It runs searches, so keep it off the main thread. Only one thread may use it at a time.
class Solver {
public:
    explicit Solver(Puzzle puzzle);

    /// Works like solve_position(), but a player who follows a win that it returned is never given
    /// a longer win, or none. A small level is mapped on the first call.
    SearchResult solve(const Position& position, Budget budget = {}, int at_most = any_length);

    /// Maps the level if it fits the budget, which can take seconds. It gives up at once on a level
    /// that is plainly too big, and never retries a budget that has failed.
    void map_level(Budget budget = {});

    /// Returns the map of the whole level, if there is one yet. A copy may be given to any thread.
    const std::optional<Map>& map() const { return map_; }

private:
    struct CacheEntry {
        Position position;
        SearchResult result;
    };

    SearchResult cached(const Position& position) const;
    void cache_along_win(Position position, SearchResult result);

    Puzzle puzzle_;
    std::optional<Map> map_;
    std::size_t failed_budget_ = 0; ///< The largest budget that was too small for the map.
    std::vector<CacheEntry> cache_;
};

/// Reads the result from a finished map, which must contain the position.
SearchResult solve_position(const Map& map, const Position& position);

} // namespace chimp::solve
