#pragma once

#include "chimp/solve/answer.hpp"

#include <optional>
#include <vector>

// These functions solve a position on a board of any size. They run several searches in turn (see
// solver.md), and the budget limits each search, not their total.

namespace chimp::solve {

/// What the searches have proved about winning from one position.
struct SearchResult {
    Verdict verdict = Verdict::too_big;

    /// A lower bound on the length of a win. It is par if winnable, and zero if unwinnable.
    int at_least = 0;

    /// If winnable, this is a shortest answer: the first in bytewise order, unless the budget ran
    /// out after par was proved. If the search was too big, it is any win that was found.
    std::vector<Move> found;

    std::size_t positions = 0; ///< The total budget that the searches used.

    /// Returns the length of the shortest known win, which is an upper bound on par.
    std::optional<int> at_most() const {
        if (verdict == Verdict::winnable) {
            return at_least;
        }
        return found.empty() ? std::nullopt : std::optional(static_cast<int>(found.size()));
    }

    /// Returns true if `par` lies within the proved bounds. Some win must be known.
    bool allows_par(int par) const { return par >= at_least && par <= at_most().value(); }

    friend bool operator==(const SearchResult&, const SearchResult&) = default;
};

/// Which search algorithms may be used.
enum class Method : std::uint8_t {
    any,
    mapper,             ///< Breadth-first only. The dealer uses it so that its boards never change.
    mapper_and_bounded, ///< The benchmark's baseline for the other two searches.
};

/// A win longer than `at_most` is not looked for, so a position that needs one is unwinnable.
SearchResult solve_position(const Board& board, const Position& position, Budget budget = {},
                            int at_most = any_length, Method method = Method::any);

/// Tightens a result's bounds with those of another for the same position.
SearchResult combined(const SearchResult& result, const SearchResult& other);

/// Tightens a result's bounds with a list of moves that is known to win.
SearchResult with_win(const SearchResult& result, const std::vector<Move>& win);

/// Finds par without the moves, which on a small level is quicker than solve_position().
Par prove_par(const Board& board, const Position& position, Budget budget = {},
              int at_most = any_length, Method method = Method::any);

} // namespace chimp::solve
