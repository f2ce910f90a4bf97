#pragma once

#include "chimp/sort/pour.hpp"

#include <atomic>
#include <cstddef>
#include <optional>
#include <vector>

namespace chimp::sort {

struct SearchLimits {
    std::size_t nodes = 1'000'000;             ///< Each node takes about a hundred bytes.
    const std::atomic<bool>* cancel = nullptr; ///< Another thread may set it to end the search.
};

enum class Sortability : std::uint8_t {
    sortable,
    unsortable,
    unknown, ///< The budget ran out, or the search was cancelled.
};

struct Solution {
    Sortability verdict = Sortability::unknown;
    std::vector<Pour> pours; ///< A shortest way to sort the board; the same on every machine.
    std::size_t nodes = 0;   ///< The number of positions that the search expanded.
};

Solution solve(const TubeBoard& board, SearchLimits budget = {});

/// Returns the length of the solution, or nothing unless the board was found sortable.
inline std::optional<int> par(const Solution& solution) {
    if (solution.verdict != Sortability::sortable) {
        return std::nullopt;
    }
    return static_cast<int>(solution.pours.size());
}

/// A likely mistake in copying a board from another game, which would explain why it is unsortable.
enum class LikelyMistake : std::uint8_t {
    none,
    no_empty_place,
    upside_down, ///< It can be sorted with each tube the other way up.
};

/// Call this only for a board that is known to be unsortable.
LikelyMistake likely_mistake(const TubeBoard& board, SearchLimits budget = {});

} // namespace chimp::sort
