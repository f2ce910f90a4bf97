#pragma once

#include "node_budget.hpp"
#include "packed_map.hpp"
#include "relaxation.hpp"

namespace chimp::solve {

/// The pushes that lead from one listed family to another. A search limited to them is far smaller.
class PushShortlist {
public:
    PushShortlist(const Relaxation& game, const std::vector<Packed>& families, NodeBudget& nodes);

    bool has_family_of(const Packed& balls) const {
        return pushes_.find(family_of(balls)) != nullptr;
    }

    /// The position's family must be one of the listed families.
    std::span<const RelaxedPush> pushes(const Packed& balls) const {
        return *pushes_.find(family_of(balls));
    }

    /// Returns a bit mask of the places on the line where a roll can shorten a relaxed win: the
    /// ball's home, the rings, and the cells where it mixes.
    unsigned destinations(const BallLine& line) const;

private:
    const Relaxation& game_;
    PackedMap<std::vector<RelaxedPush>> pushes_;
    std::vector<CellSet> mixing_cells_; ///< Where a ball can mix, indexed by its home.
};

} // namespace chimp::solve
