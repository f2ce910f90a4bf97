#pragma once

#include "relaxed_search.hpp"
#include "search.hpp"

namespace chimp::solve {

/// The searches recurse once for each move, so this limit also bounds the depth of the stack.
inline constexpr int longest_win = 100;

/// The positions along a sequence of moves, indexed by the moves left, so the start comes last.
using Path = std::vector<Packed>;

/// Searches the real game depth first for a position whose relaxed win takes `goal` moves, so a
/// goal of 0 means a real win. The relaxation is its heuristic: it prunes every position from which
/// even the relaxation cannot reach the goal in the moves left.
class RealSearch {
public:
    RealSearch(const PackedBoard& board, std::optional<Idea> banned, Guide& guide, int goal)
        : board_(board), banned_(banned), guide_(guide), goal_(goal) {}

    RealSearch(RelaxedSearch& relaxed, int goal)
        : RealSearch(relaxed.game().board(), relaxed.game().banned(), relaxed, goal) {}

    /// Finds a path of exactly this many moves. The caller must know that no shorter path exists.
    std::optional<Path> find(const Packed& start, int moves);

    /// Returns the moves of the path that sorts first among those as long as this one. If the node
    /// budget runs out, it returns some other path of that length.
    std::vector<Move> first_of_same_length(Path path, const Board& board, const Position& start);

private:
    bool reaches(const Packed& balls, int moves);
    bool some_move_reaches(const Packed& balls, int moves);

    const PackedBoard& board_;
    std::optional<Idea> banned_;
    Guide& guide_;
    int goal_;
    PackedMap<int> failed_depths_; ///< A transposition table of the deepest failed searches.
    Path path_;                    ///< The path that was found most recently.
};

/// Returns the result for a win that is as short as any. A search that was cut short has proved
/// par, but its win may not sort first, so another search may still do better.
inline SearchResult win_at_par(const SearchRequest& request, std::vector<Move> win,
                               const NodeBudget& nodes) {
    const bool is_final = !nodes.is_spent() || !request.wants_answer;
    const auto par = static_cast<int>(win.size());
    return {is_final ? Verdict::winnable : Verdict::too_big, par, std::move(win)};
}

} // namespace chimp::solve
