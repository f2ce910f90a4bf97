#pragma once

#include "relaxed_search.hpp"

namespace chimp::solve {

/// The positions along a sequence of moves, indexed by the moves left, so the start comes last.
using Path = std::vector<Packed>;

/// Searches the real game depth first for a position whose relaxed win takes `goal` moves, so a
/// goal of 0 means a real win. The relaxation is its heuristic: it prunes every position from which
/// even the relaxation cannot reach the goal in the moves left.
class RealSearch {
public:
    RealSearch(RelaxedSearch& relaxed, int goal) : relaxed_(relaxed), goal_(goal) {}

    /// Finds a path of exactly this many moves. The caller must know that no shorter path exists.
    std::optional<Path> find(const Packed& start, int moves);

    /// Returns the moves of the path that sorts first among those as long as this one. If the node
    /// budget runs out, it returns some other path of that length.
    std::vector<Move> first_of_same_length(Path path, const Board& board, const Position& start);

private:
    bool reaches(const Packed& balls, int moves);
    bool some_move_reaches(const Packed& balls, int moves);

    RelaxedSearch& relaxed_;
    int goal_;
    PackedMap<int> failed_depths_; ///< A transposition table of the deepest failed searches.
    Path path_;                    ///< The path that was found most recently.
};

} // namespace chimp::solve
