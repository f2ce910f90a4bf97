#pragma once

#include "score.hpp"

#include <atomic>

namespace chimp::deal {

struct Candidate {
    Puzzle puzzle;
    int par = 0;
    Score score;
};

/// When the generator stops trying. Work is measured in positions searched.
struct WorkLimits {
    std::uint64_t with_theme = 200'000; ///< The limit for a recipe once a themed puzzle is found.
    std::uint64_t without_theme = 800'000; ///< The limit for a recipe until then.
    int max_recipes = 20; ///< After these, the best puzzle is dealt however poor it is.
};

/// Returns the best puzzle of many tries, or nothing if cancelled.
std::optional<Candidate> generate(DealRequest request, Random& random,
                                  const std::atomic<bool>* cancel, WorkLimits limits = {});

} // namespace chimp::deal
