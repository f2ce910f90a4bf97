#pragma once

#include "judge.hpp"

#include <atomic>

namespace chimp::deal {

struct Candidate {
    Puzzle puzzle;
    int par = 0;
    Merit merit;
};

/// When to stop trying. Work is counted in positions.
struct Effort {
    std::uint64_t usual = 150'000;     ///< The best so far is dealt if it is themed,
    std::uint64_t patient = 1'000'000; ///< or now, if it is sound,
    int most_tries = 2'000;            ///< or now, whatever it is.
};

/// The best puzzle of several tries at a recipe. Nothing only if cancelled.
std::optional<Candidate> generate(const Recipe& recipe, Random& random,
                                  const std::atomic<bool>* cancel, Effort effort = {});

} // namespace chimp::deal
