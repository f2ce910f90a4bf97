#pragma once

#include "chimp/solve/answer.hpp"

#include <optional>
#include <vector>

// The questions about a position, for a board of any size. Each takes the mapper or the bounded
// search, whichever suits, and then the other. The budget holds for each of the two.

namespace chimp::solve {

/// What is known of the ways to win from a position. Every part of it is proved.
struct Outlook {
    Verdict verdict = Verdict::too_big;

    /// No win is shorter. If winnable, this is par; if unwinnable, zero.
    int at_least = 0;

    /// If winnable, a shortest answer: the first in bytewise order, unless the budget ran out after
    /// par was proved. If too big, some win if one was found.
    std::vector<Move> found;

    std::size_t positions = 0; ///< What the searches took of their budgets, together.

    /// The length of the best win that is known.
    std::optional<int> at_most() const {
        if (verdict == Verdict::winnable) {
            return at_least;
        }
        return found.empty() ? std::nullopt : std::optional(static_cast<int>(found.size()));
    }

    /// False if par is proved to be something else. A win must be known.
    bool allows_par(int par) const { return par >= at_least && par <= at_most().value(); }

    friend bool operator==(const Outlook&, const Outlook&) = default;
};

/// With `at_most`, unwinnable means that no answer is that short, and no longer win is looked for.
Outlook find_outlook(const Board& board, const Position& position, Budget budget = {},
                     int at_most = any_length);

/// The outlook, once these moves are known to win.
Outlook with_win(const Outlook& outlook, const std::vector<Move>& win);

/// Which searches a question may take.
enum class Method : std::uint8_t {
    any,
    mapper, ///< For the dealer, whose every choice depends on counts that the rules define.
};

/// As find_par, by any method. It is quicker than find_outlook on a small level.
Par prove_par(const Board& board, const Position& position, Budget budget = {},
              int at_most = any_length, Method method = Method::any);

} // namespace chimp::solve
