#pragma once

#include "guide.hpp"
#include "pair_costs.hpp"
#include "pattern_table.hpp"

namespace chimp::solve {

/// Searches breadth first from the rings backwards, for the patterns from which they can be filled.
/// A ball that takes no part in a win is in none of its patterns, so its moves are never tried.
class PatternLister final : public Guide {
public:
    /// The start must not be short of any primary (see find_shortage).
    PatternLister(const PackedBoard& board, const Packed& start, NodeBudget& nodes);

    /// Returns a lower bound on par that takes no search, or PairCosts::impossible.
    int estimate() const { return costs_.cost(goal_); }

    /// Lists the patterns on every win from the start of at most this length, in place of the last
    /// list. Neither of the two methods below may be called before this.
    void list_patterns(int length);

    /// Returns true if no greater length would list any more patterns.
    bool is_complete() const { return is_complete_; }

    /// This holds only for a position that is at most the listed length, less `moves`, from the
    /// start.
    bool wins_within(const Packed& balls, int moves) override;

private:
    void expand(PatternTable::Index index, int moves, int length);
    void consider(const UndoneMove& move, const Pattern& unmoved, int moves, int length);
    bool has_enough_primaries(const Pattern& pattern) const;

    const PackedBoard& board_;
    NodeBudget& nodes_;
    Pattern start_;
    Pattern goal_;
    PairCosts costs_;
    PatternTable table_;
    std::vector<PatternTable::Index> next_layer_;
    bool is_complete_ = false;
};

} // namespace chimp::solve
