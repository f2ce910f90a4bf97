#pragma once

#include "demand_costs.hpp"
#include "possible_balls.hpp"

namespace chimp::solve {

/// A search for any win, rather than the shortest, multiplies the heuristic by this.
inline constexpr int greedy_weight = 3;

/// An admissible heuristic: a lower bound, from tables, on the moves that win the relaxation.
///
/// Each primary of each ring is a "demand", which one primary of one ball must meet. The cost of a
/// move is divided equally among the primaries of the moving ball, so no move is counted twice. The
/// tables hold the least that a primary can pay to reach a ring, assuming that any ball it could
/// mix with is already in place. The bound is the cheapest way to meet all the demands.
class Heuristic {
public:
    /// The tables are valid for every position reachable from `start`, which must have no shortage.
    Heuristic(const Relaxation& game, const Packed& start);

    /// Only a lost position gives `infinite_moves`. It may stop early above `cutoff`.
    int lower_bound(const Packed& balls, int cutoff = infinite_moves - 1) const;

private:
    /// The remaining costs for a ball of one colour, at one cell.
    struct CostEntry {
        /// The costs if the ball stays on this cell, to fill a ring or to be mixed here.
        DemandCosts staying = all_unreachable;
        /// The costs if this cell is its home and it moves, indexed by its mask of axes minus one.
        std::array<DemandCosts, 3> moving{all_unreachable, all_unreachable, all_unreachable};
    };

    using CostsByBall = std::array<DemandCosts, max_primaries>;

    static std::size_t index(PackedCell cell, Colour colour);
    DemandCosts costs(PackedBall ball) const;

    void add_demand(std::size_t demand, PackedCell ring, Colour primary);
    std::array<DemandCosts, 2> costs_after_move(PackedBall ball) const;
    bool update_entries(PackedBall ball, const PossibleBalls& possible);

    int assignment_penalty(std::size_t primary, const Packed& balls, const CostsByBall& all,
                           const DemandCosts& best) const;

    const Relaxation& game_;
    std::vector<CostEntry> entries_;
    std::array<DemandCosts, colours.size() + 1> move_costs_{};     ///< Indexed by colour.
    std::array<std::size_t, primaries.size() + 1> first_demand_{}; ///< Offsets by primary.
};

} // namespace chimp::solve
