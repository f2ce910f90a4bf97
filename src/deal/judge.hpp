#pragma once

#include "recipe.hpp"
#include "searcher.hpp"

#include <compare>

namespace chimp::deal {

/// How near a puzzle comes to what was asked for. Each includes those before it.
enum class Standing : std::uint8_t {
    winnable,
    sound,  ///< It keeps every promise that is made of a deal.
    themed, ///< Par cannot be made without the recipe's theme.
};

struct Merit {
    Standing standing = Standing::winnable;
    int appeal = 0; ///< Ranks puzzles of one standing.

    friend constexpr std::strong_ordering operator<=>(const Merit&, const Merit&) = default;
};

/// Judges a pruned puzzle as a player would. Nothing unless it is sound and beats `rival`, which
/// spares most puzzles the costlier searches.
std::optional<Merit> judge(const Puzzle& puzzle, const Recipe& recipe, Merit rival,
                           Searcher& searcher);

} // namespace chimp::deal
