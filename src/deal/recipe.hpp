#pragma once

#include "chimp/deal/deal.hpp"
#include "chimp/solve/technique.hpp"

namespace chimp::deal {

struct DealRequest {
    Difficulty difficulty = Difficulty::easy;
    ParRange par_range; ///< The acceptable pars, which lie within the difficulty's range.
    int primaries = min_primaries;

    Colour wanted_neutrals() const {
        return neutral_part(static_cast<Colour>((1U << static_cast<unsigned>(primaries)) - 1));
    }
};

/// The plan for one deal. It is drawn once and kept for many tries, because if every try drew its
/// own, nearly all deals would be of the kind that is easiest to find.
struct Recipe {
    DealRequest request;
    int target_par = 0;
    solve::Technique theme = solve::Technique::mix; ///< The technique that the level should need.
    int pieces = 0; ///< The preferred number of pieces after pruning.
    int width = 0;
    int height = 0;
    int balls = 0;
    int mixed_balls = 0;
    int filters = 0;
    int ice_runs = 0;
};

Recipe random_recipe(DealRequest request, Random& random);

/// Places the recipe's pieces at random on a new board, which has no rings yet.
Puzzle scatter(const Recipe& recipe, Random& random);

} // namespace chimp::deal
