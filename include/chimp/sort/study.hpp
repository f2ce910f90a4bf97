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

    void add_outcome(bool happened) { add(happened ? 1 : 0); }

    /// Returns nothing until a value has been added.
    std::optional<double> value() const {
        return count_ == 0 ? std::nullopt : std::optional(sum_ / static_cast<double>(count_));
    }

private:
    double sum_ = 0;
    std::size_t count_ = 0;
};

/// The statistics that `chimp sort study` prints. Only the pours in choices() are counted.
struct Statistics {
    Mean unsortable; ///< The share of unsortable boards. The other means leave those out.
    Mean par;
    Mean branching;    ///< The number of pours to choose from, along a shortest answer.
    Mean safe;         ///< The share of those pours that keep the board sortable.
    Mean optimal;      ///< The share that lie on a shortest answer, as a mean over positions.
    Mean random_loses; ///< The share of boards on which random pours reach a dead end.
    Mean thumb;        ///< The pours over par that the rule of thumb takes, when it finishes.
    Mean thumb_loses;  ///< The share of boards on which the rule of thumb gets stuck.
    int unknown = 0;   ///< The boards left out because a search ran out of budget.
};

/// Gives a random number from 0 up to, but not including, its argument.
using RandomBelow = std::function<int(int)>;

void add_to_statistics(Statistics& statistics, const TubeBoard& board, const RandomBelow& pick,
                       SearchLimits budget = {});

/// Counts the pours of a greedy player who never repeats a position, or returns nothing if that
/// player gets stuck. The player prefers to complete a tube, then to move a whole run onto its
/// colour (best in a tube of only that colour), then to use an empty tube, then to split a run.
std::optional<int> play_by_rule_of_thumb(const TubeBoard& board);

} // namespace chimp::sort
