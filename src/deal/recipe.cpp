#include "recipe.hpp"

#include "chimp/rules/notation.hpp"

#include <algorithm>
#include <array>

namespace chimp::deal {
namespace {

using solve::Technique;

struct Count {
    int least = 0;
    int most = 0;
};

int drawn(Count count, Random& random) {
    return random.between(count.least, count.most);
}

/// The pieces among which a theme is likely to turn up.
struct Kit {
    Technique theme;
    Difficulty from; ///< The first difficulty that has room for the theme.
    Count blends;    ///< Balls that start mixed.
    Count filters;
    Count ice_runs;
};

constexpr std::array<Kit, 9> kits{{
    {Technique::mix, Difficulty::easy, {0, 0}, {0, 1}, {0, 1}},
    {Technique::filter, Difficulty::easy, {0, 1}, {1, 2}, {0, 1}},
    {Technique::split, Difficulty::easy, {1, 2}, {1, 2}, {0, 0}},
    {Technique::meet, Difficulty::easy, {0, 0}, {0, 1}, {0, 1}},
    {Technique::turn, Difficulty::medium, {0, 1}, {0, 2}, {0, 0}},
    {Technique::stopper, Difficulty::easy, {0, 1}, {0, 1}, {2, 3}},
    {Technique::backstop, Difficulty::medium, {0, 0}, {0, 1}, {2, 3}},
    {Technique::hitchhike, Difficulty::medium, {0, 0}, {1, 2}, {0, 1}},
    {Technique::mud, Difficulty::medium, {0, 1}, {1, 2}, {0, 0}},
}};

/// How much there is of everything at one difficulty.
struct Scale {
    Count width;
    Count height;
    Count balls;
    Count walls;
    int extra_filters = 0; ///< Filters give balls new homes, which long answers cannot do without.
};

constexpr std::array<Scale, difficulties.size()> scales{{
    {{4, 6}, {4, 5}, {3, 4}, {1, 4}, 0},
    {{4, 6}, {4, 5}, {3, 4}, {1, 4}, 0},
    {{4, 7}, {4, 5}, {3, 4}, {1, 4}, 1},
    {{5, 7}, {4, 6}, {3, 4}, {2, 5}, 1},
}};

const Scale& scale_of(Difficulty difficulty) {
    return scales[static_cast<std::size_t>(difficulty)];
}

/// Primaries take turns, so that there is something to mix.
std::vector<Colour> draw_balls(int count, int blends, Random& random) {
    std::array order = primaries;
    random.shuffle(order);
    std::vector<Colour> balls;
    for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
        const Colour primary = order[i % order.size()];
        const Colour neighbour = order[(i + 1) % order.size()];
        balls.push_back(i < static_cast<std::size_t>(blends) ? mix(primary, neighbour) : primary);
    }
    return balls;
}

void lay_ice(Board& board, Random& random) {
    const Cell start = random.pick(board.cells());
    const Direction way = random.pick(directions);
    const int length = random.between(2, 4);
    for (int step = 0; step < length && board.contains(next(start, way, step)); ++step) {
        board.set(next(start, way, step), {Ground::ice});
    }
}

} // namespace

Recipe draw_recipe(Difficulty difficulty, Band band, Random& random) {
    constexpr int endless_span = 5;
    const int most = band.most == Band::endless ? band.least + endless_span : band.most;
    Kit kit = random.pick(kits);
    while (kit.from > difficulty) {
        kit = random.pick(kits);
    }
    Recipe recipe{.difficulty = difficulty, .band = band, .theme = kit.theme};
    recipe.aim = random.between(band.least, most);
    recipe.width = drawn(scale_of(difficulty).width, random);
    recipe.height = drawn(scale_of(difficulty).height, random);
    return recipe;
}

Puzzle scatter(const Recipe& recipe, Random& random) {
    const Kit& kit = *std::ranges::find(kits, recipe.theme, &Kit::theme);
    const Scale& scale = scale_of(recipe.difficulty);
    Puzzle puzzle{Board(recipe.width, recipe.height)};
    for (int runs = drawn(kit.ice_runs, random); runs > 0; --runs) {
        lay_ice(puzzle.board, random);
    }
    std::vector<Cell> cells = puzzle.board.cells();
    random.shuffle(cells);
    auto cell = cells.begin();
    for (int walls = drawn(scale.walls, random); walls > 0; --walls) {
        puzzle.board.set(*cell++, {Ground::wall});
    }
    for (int filters = drawn(kit.filters, random) + scale.extra_filters; filters > 0; --filters) {
        puzzle.board.set(*cell++, {Ground::filter, random.pick(primaries)});
    }
    const int balls = drawn(scale.balls, random);
    const int blends = drawn(kit.blends, random);
    for (const Colour colour : draw_balls(balls, blends, random)) {
        puzzle.start.add(born(*cell++, colour));
    }
    return puzzle;
}

} // namespace chimp::deal
