#pragma once

#include "chimp/rules/position.hpp"

#include <array>
#include <cstdint>

namespace chimp::solve {

/// The heuristic counts in twelfths of a move, to divide a move among a ball's primaries.
inline constexpr int units_per_move = 12;

inline constexpr std::uint8_t unreachable_cost = 255;

/// One cost, in units of 1/units_per_move, for each primary of each ring. The loops over these
/// arrays have no branches, so that the compiler turns each into a few SIMD instructions.
using DemandCosts = std::array<std::uint8_t, max_primaries>;

inline constexpr DemandCosts all_unreachable = [] {
    DemandCosts all{};
    all.fill(unreachable_cost);
    return all;
}();

constexpr DemandCosts elementwise_min(DemandCosts a, DemandCosts b) {
    for (std::size_t i = 0; i < a.size(); ++i) {
        a[i] = a[i] < b[i] ? a[i] : b[i];
    }
    return a;
}

/// Returns `a`, but with `unreachable_cost` wherever `b` has that value.
constexpr DemandCosts masked_by(DemandCosts a, DemandCosts b) {
    for (std::size_t i = 0; i < a.size(); ++i) {
        a[i] = b[i] == unreachable_cost ? unreachable_cost : a[i];
    }
    return a;
}

/// A sum that overflows is clamped just below `unreachable_cost`, so it still counts as possible.
constexpr DemandCosts saturating_add(DemandCosts a, DemandCosts b) {
    DemandCosts sum{};
    for (std::size_t i = 0; i < a.size(); ++i) {
        const auto room = static_cast<std::uint8_t>(unreachable_cost - 1 - b[i]);
        sum[i] = static_cast<std::uint8_t>((a[i] < room ? a[i] : room) + b[i]);
    }
    return masked_by(masked_by(sum, a), b);
}

} // namespace chimp::solve
