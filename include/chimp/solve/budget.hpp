#pragma once

#include <atomic>
#include <cstddef>

namespace chimp::solve {

/// A larger budget counts as this one, which keeps the mapper's numbers short.
inline constexpr std::size_t max_positions = 60'000'000;

/// How far a search may go. Whether one fits is decided by counts that the rules define, never by
/// the order in which it works, so that a deal comes out the same with any mapper.
struct Budget {
    std::size_t positions = 4'000'000;
    /// Set it from any thread, and the search soon ends as if it were too big.
    const std::atomic<bool>* cancelled = nullptr;
};

inline bool is_cancelled(Budget budget) {
    return budget.cancelled != nullptr && budget.cancelled->load(std::memory_order_relaxed);
}

} // namespace chimp::solve
