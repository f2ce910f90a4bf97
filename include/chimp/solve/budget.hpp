#pragma once

#include "chimp/jobs/cancel.hpp"

#include <atomic>
#include <cstddef>

namespace chimp::solve {

/// Larger budgets are reduced to this, so that every position's number fits in 28 bits.
inline constexpr std::size_t max_positions = 60'000'000;

/// A limit on the size of a search. Whether a search fits depends only on counts that the rules
/// define, never on its order of work, so optimising the solver cannot change the dealt boards.
struct Budget {
    std::size_t positions = 4'000'000;
    /// When any thread sets this flag, the search soon stops and reports that it was too big.
    const std::atomic<bool>* cancelled = nullptr;
};

inline bool is_cancelled(Budget budget) {
    return jobs::is_cancelled(budget.cancelled);
}

} // namespace chimp::solve
