#pragma once

#include "chimp/deal/difficulty.hpp"
#include "chimp/deal/random.hpp"
#include "chimp/rules/position.hpp"
#include "chimp/solve/technique.hpp"

namespace chimp::deal {

/// What one deal sets out to be. It is drawn once and holds for every try: were it drawn for each,
/// nearly all deals would be of the kind that is easiest to find.
struct Recipe {
    Difficulty difficulty = Difficulty::easy;
    Band band;   ///< The par that will do.
    int aim = 0; ///< The par that is tried for.
    solve::Technique theme = solve::Technique::mix;
    int width = 0;
    int height = 0;
};

Recipe draw_recipe(Difficulty difficulty, Band band, Random& random);

/// A board without rings, with the kinds of pieces that the recipe's theme calls for.
Puzzle scatter(const Recipe& recipe, Random& random);

} // namespace chimp::deal
