#include "recipe.hpp"

#include <algorithm>
#include <array>

namespace chimp::deal {
namespace {

using solve::Technique;

struct CountRange {
    int least = 0;
    int most = 0;
};

int random_count(CountRange count, Random& random) {
    return random.between(count.least, count.most);
}

/// The numbers of pieces with which a level is likely to need a given technique.
struct ThemePreset {
    Technique theme;
    Difficulty first; ///< The easiest difficulty that uses this preset; `last` is the hardest.
    Difficulty last;
    CountRange balls;
    CountRange mixed_balls;
    CountRange filters;
    CountRange ice_runs;
};

constexpr Difficulty easy = Difficulty::easy;
constexpr Difficulty medium = Difficulty::medium;
constexpr Difficulty hard = Difficulty::hard;
constexpr Difficulty expert = Difficulty::expert;

/// The harder presets have more filters, because a filter gives a ball a new home.
constexpr std::array<ThemePreset, 13> presets{{
    // The columns are theme, first and last difficulty, balls, mixed balls, filters and ice runs.
    {Technique::meet, easy, hard, {4, 5}, {0, 0}, {0, 0}, {0, 1}},
    {Technique::stopper, easy, hard, {4, 4}, {0, 0}, {0, 0}, {2, 4}},
    {Technique::filter, easy, medium, {3, 3}, {0, 1}, {2, 3}, {0, 2}},
    {Technique::split, easy, medium, {2, 3}, {1, 2}, {1, 2}, {0, 1}},
    {Technique::mud, easy, medium, {3, 4}, {0, 1}, {0, 1}, {0, 1}},
    {Technique::hitchhike, easy, medium, {3, 4}, {0, 0}, {1, 2}, {0, 1}},
    {Technique::backstop, medium, hard, {3, 4}, {0, 0}, {0, 1}, {2, 4}},
    {Technique::split, hard, expert, {2, 3}, {1, 1}, {2, 3}, {0, 1}},
    {Technique::mud, hard, expert, {3, 4}, {0, 0}, {2, 3}, {0, 1}},
    {Technique::hitchhike, hard, expert, {3, 4}, {0, 0}, {2, 3}, {0, 1}},
    {Technique::stopper, hard, expert, {3, 4}, {0, 0}, {2, 2}, {2, 4}},
    {Technique::backstop, expert, expert, {3, 4}, {0, 0}, {1, 2}, {2, 4}},
    {Technique::meet, expert, expert, {4, 4}, {0, 0}, {1, 2}, {0, 2}},
}};

/// Cycles through the primaries, so that the level always has different colours to mix.
std::vector<Colour> random_balls(int count, int mixed_balls, Random& random) {
    std::vector order(hue_primaries.begin(), hue_primaries.end());
    random.shuffle(order);
    std::vector<Colour> balls;
    for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
        const Colour primary = order[i % order.size()];
        const Colour neighbour = order[(i + 1) % order.size()];
        balls.push_back(i < static_cast<std::size_t>(mixed_balls) ? mix(primary, neighbour)
                                                                  : primary);
    }
    return balls;
}

/// Replaces a random ball with white or black, or mixes that colour into it.
void add_neutral(std::vector<Colour>& balls, Colour neutral, Random& random) {
    Colour& ball = balls[random.below(balls.size())];
    const bool replaces = ball == hue(ball) && balls.size() > 2 && !random.one_in(3);
    ball = replaces ? neutral : mix(ball, neutral);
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

Recipe random_recipe(DealRequest request, Random& random) {
    const Difficulty difficulty = request.difficulty;
    const ParRange par_range = request.par_range;
    std::vector<ThemePreset> suited(presets.begin(), presets.end());
    std::erase_if(suited, [=](const ThemePreset& preset) {
        return difficulty < preset.first || difficulty > preset.last;
    });
    Recipe recipe{request};
    const ThemePreset preset = random.pick(suited);
    recipe.theme = preset.theme;
    constexpr int unbounded_span = 3;
    const CountRange pars{par_range.least, par_range.most == ParRange::unbounded
                                               ? par_range.least + unbounded_span
                                               : par_range.most};
    recipe.target_par = random_count(pars, random);
    if (difficulty == easy) {
        // There are few very short puzzles, so take the higher of two draws to make them rarer.
        recipe.target_par = std::max(recipe.target_par, random_count(pars, random));
    }
    recipe.width = random.between(5, difficulty >= hard ? 7 : 6);
    recipe.height = random.between(4, 5);
    recipe.balls = random_count(preset.balls, random);
    recipe.mixed_balls = random_count(preset.mixed_balls, random);
    recipe.filters = random_count(preset.filters, random);
    recipe.ice_runs = random_count(preset.ice_runs, random);
    recipe.pieces = recipe.balls + recipe.filters + random.between(1, 3);
    return recipe;
}

Puzzle scatter(const Recipe& recipe, Random& random) {
    Puzzle puzzle{Board(recipe.width, recipe.height)};
    for (int run = 0; run < recipe.ice_runs; ++run) {
        lay_ice(puzzle.board, random);
    }
    std::vector<Cell> cells = puzzle.board.cells();
    random.shuffle(cells);
    auto cell = cells.begin();
    // Most of these walls are pruned later. Until then they keep the searches small.
    const int percent = random.between(15, 35);
    for (int wall = 0; wall < recipe.width * recipe.height * percent / 100; ++wall) {
        puzzle.board.set(*cell++, {Ground::wall});
    }
    const auto in_play =
        std::span(primaries).first(static_cast<std::size_t>(recipe.request.primaries));
    for (int filter = 0; filter < recipe.filters; ++filter) {
        const Colour primary = random.pick(in_play);
        puzzle.board.set(*cell++, {Ground::filter, primary});
    }
    std::vector<Colour> balls = random_balls(recipe.balls, recipe.mixed_balls, random);
    for (const Colour neutral : in_play.subspan(hue_primaries.size())) {
        add_neutral(balls, neutral, random);
    }
    for (const Colour colour : balls) {
        puzzle.start.add(born(*cell++, colour));
    }
    return puzzle;
}

} // namespace chimp::deal
