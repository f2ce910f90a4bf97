#pragma once

#include "recipe.hpp"

namespace chimp::deal {

/// A recipe whose balls and filters have the colours that some ideas call for.
struct SteeredRecipe {
    Recipe recipe;
    std::vector<Colour> balls;
    std::vector<Colour> filters;
};

SteeredRecipe steered_recipe(DealRequest request, const std::vector<solve::Idea>& needs,
                             Random& random);

/// Places the recipe's pieces at random on a new board, which has no rings yet.
Puzzle scatter(const SteeredRecipe& steered, Random& random);

} // namespace chimp::deal
