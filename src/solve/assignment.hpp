#pragma once

#include "chimp/rules/position.hpp"

#include <array>
#include <cassert>
#include <optional>

namespace chimp::solve {

/// Solves the assignment problem: the cheapest way to give each ring a ball of its own.
class Assignment {
public:
    /// The cost matrix, indexed by ring and then by ball.
    using Costs = std::array<std::array<int, max_primaries>, max_primaries>;

    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): add_ball sets every cost in use.
    explicit Assignment(std::size_t rings) : rings_(rings) { assert(rings <= max_primaries); }

    /// `cost_of(ring)` must return the cost of giving the new ball to the ring with that index.
    template <class CostOf>
    void add_ball(CostOf cost_of) {
        for (std::size_t ring = 0; ring < rings_; ++ring) {
            costs_[ring][balls_] = cost_of(ring);
        }
        ++balls_;
    }

    /// Returns the lowest total cost. There must be at least as many balls as rings.
    int cheapest() const;

private:
    std::optional<int> greedy_total() const;

    std::size_t rings_;
    std::size_t balls_ = 0;
    Costs costs_;
};

} // namespace chimp::solve
