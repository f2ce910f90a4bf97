#pragma once

#include "recipe.hpp"
#include "searcher.hpp"

#include <compare>

namespace chimp::deal {

/// How well a puzzle meets the request. Each grade implies the ones before it.
enum class Quality : std::uint8_t {
    winnable,
    acceptable, ///< Its answer is varied, and it meets every Requirement.
    themed,     ///< Par cannot be made without the recipe's theme.
};

struct Score {
    Quality quality = Quality::winnable;
    int points = 0; ///< Points that rank puzzles of the same quality.

    friend constexpr std::strong_ordering operator<=>(const Score&, const Score&) = default;
};

/// Estimates the score from the shortest answer alone, which takes only one search.
Score estimate_score(const Puzzle& puzzle, const Recipe& recipe, Searcher& searcher);

/// Scores a simplified puzzle, never above estimate_score(). This takes many searches, so it
/// returns an empty score as soon as the puzzle proves unacceptable or unable to beat `rival`.
Score full_score(const Puzzle& puzzle, const Recipe& recipe, Score rival, Searcher& searcher);

} // namespace chimp::deal
