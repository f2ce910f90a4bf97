#pragma once

#include "mutation.hpp"
#include "score.hpp"

#include <array>
#include <atomic>

namespace chimp::deal {

/// A layout is a board without rings. One with more positions than this is dropped, because
/// removing its walls later would take it past the limit for a deal.
inline constexpr std::size_t max_layout_positions = 4'000;

/// The hill climbing picks from these, so one that is listed twice is twice as likely.
inline constexpr std::array layout_mutations{
    Mutation::move_ball,   Mutation::move_ball,     Mutation::move_ground,    Mutation::move_ground,
    Mutation::move_ground, Mutation::recolour_ball, Mutation::recolour_filter};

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
