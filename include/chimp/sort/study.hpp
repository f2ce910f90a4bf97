#pragma once

#include "chimp/sort/solver.hpp"

#include <functional>
#include <optional>

namespace chimp::sort {

/// The mean of the values added so far.
class Mean {
public:
    void add(double value) {
        sum_ += value;
        ++count_;
    }

    void tally(bool happened) { add(happened ? 1 : 0); }

    /// Nothing before the first value.
    std::optional<double> value() const {
        return count_ == 0 ? std::nullopt : std::optional(sum_ / static_cast<double>(count_));
    }

private:
    double sum_ = 0;
    std::size_t count_ = 0;
};

/// What kind of game some boards make. A pour here is one of `choices`.
struct Study {
    Mean unsortable; ///< The share of boards. All else is over the sortable ones.
    Mean par;
    Mean branching;    ///< Pours a position, along a shortest answer.
    Mean safe;         ///< The share of those pours that keep the board sortable.
    Mean optimal;      ///< The share that lie on a shortest answer, as a mean over positions.
    Mean random_loses; ///< The share of boards on which random pours reach a dead end.
    Mean thumb;        ///< How far over par the rule of thumb lands, where it finishes.
    Mean thumb_loses;  ///< The share of boards on which it does not.
    int unknown = 0;   ///< Boards left out of everything, as a search ran out of budget.
};

/// Gives a random number from 0 up to, but not including, its argument.
using Pick = std::function<int(int)>;

void add_to_study(Study& study, const Board& board, const Pick& pick, Budget budget = {});

/// How many pours a player needs who never looks ahead and never returns to a position. They
/// complete a tube if they can; else move a whole run onto its colour, best in a tube of only that;
/// else use an empty tube; else split a run. Nothing if they get stuck.
std::optional<int> play_by_thumb(const Board& board);

} // namespace chimp::sort
