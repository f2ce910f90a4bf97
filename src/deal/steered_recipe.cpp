#include "steered_recipe.hpp"

#include <algorithm>

namespace chimp::deal {
namespace {

using solve::Idea;

bool is_any_of(Idea need, std::initializer_list<solve::Technique> techniques) {
    return std::ranges::count(techniques, need.technique) > 0;
}

bool wants_any_of(const std::vector<Idea>& needs,
                  std::initializer_list<solve::Technique> techniques) {
    return std::ranges::any_of(needs, [&](Idea need) { return is_any_of(need, techniques); });
}

std::vector<Colour> primaries_of(Colour colour) {
    std::vector<Colour> parts(primaries.begin(), primaries.end());
    std::erase_if(parts, [colour](Colour primary) { return !holds(colour, primary); });
    return parts;
}

/// Returns each primary that the ideas or the request call for, and others up to `count`.
std::vector<Colour> wanted_primaries(const std::vector<Idea>& needs, DealRequest request,
                                     std::size_t count, Random& random) {
    Colour wanted = wants_any_of(needs, {solve::Technique::mud}) ? Colour::mud : Colour::none;
    for (const Idea need : needs) {
        wanted = mix(wanted, need.colour);
    }
    std::vector<Colour> parts = primaries_of(mix(wanted, request.wanted_neutrals()));
    while (parts.size() < count) {
        parts.push_back(random.pick(hue_primaries));
    }
    return parts;
}

/// Mixes random pairs of the balls until at most `count` are left, as far as the rules allow.
void premix(std::vector<Colour>& balls, std::size_t count, Random& random) {
    constexpr int max_tries = 12;
    for (int tried = 0; tried < max_tries && balls.size() > count; ++tried) {
        random.shuffle(balls);
        if (can_mix(balls.front(), balls.back())) {
            balls.front() = mix(balls.front(), balls.back());
            balls.pop_back();
        }
    }
}

/// Returns a filter for each idea that calls for one, and others up to `count`.
std::vector<Colour> wanted_filters(const std::vector<Idea>& needs,
                                   const std::vector<Colour>& in_play, std::size_t count,
                                   Random& random) {
    using enum solve::Technique;
    std::vector<Colour> filters;
    for (const Idea need : needs) {
        if (is_any_of(need, {filter, split}) && need.colour != Colour::none) {
            const Colour primary = random.pick(primaries_of(need.colour));
            if (std::ranges::count(filters, primary) == 0) {
                filters.push_back(primary);
            }
        }
    }
    while (filters.size() < count ||
           (filters.empty() && wants_any_of(needs, {filter, split, hitchhike}))) {
        filters.push_back(random.pick(in_play));
    }
    return filters;
}

} // namespace

SteeredRecipe steered_recipe(DealRequest request, const std::vector<Idea>& needs, Random& random) {
    using enum solve::Technique;
    SteeredRecipe steered{random_recipe(request, random)};
    Recipe& recipe = steered.recipe;
    // A big colour leaves no ball for it to work with, unless there are primaries to spare.
    int largest = 0;
    for (const Idea need : needs) {
        largest = std::max(largest, primary_count(need.colour));
    }
    const int parts = std::max(recipe.balls + recipe.mixed_balls, largest + random.between(0, 2));
    steered.balls = wanted_primaries(needs, request, static_cast<std::size_t>(parts), random);
    steered.filters =
        wanted_filters(needs, steered.balls, static_cast<std::size_t>(recipe.filters), random);
    if (!wants_any_of(needs, {hitchhike})) {
        premix(steered.balls, static_cast<std::size_t>(std::min(recipe.balls, 4)), random);
    }
    if (wants_any_of(needs, {stopper, backstop})) {
        recipe.ice_runs = random.between(2, 4);
    }
    recipe.balls = static_cast<int>(steered.balls.size());
    recipe.filters = static_cast<int>(steered.filters.size());
    return steered;
}

Puzzle scatter(const SteeredRecipe& steered, Random& random) {
    const Puzzle plain = scatter(steered.recipe, random);
    std::vector<Colour> balls = steered.balls;
    std::vector<Colour> filters = steered.filters;
    random.shuffle(balls);
    random.shuffle(filters);
    Puzzle puzzle{plain.board};
    for (const Ball ball : plain.start) {
        puzzle.start.add(born(ball.cell, balls.at(puzzle.start.size())));
    }
    auto filter = filters.begin();
    for (const Cell cell : plain.board.cells()) {
        if (plain.board[cell].ground == Ground::filter) {
            puzzle.board.set(cell, {Ground::filter, *filter++});
        }
    }
    return puzzle;
}

} // namespace chimp::deal
