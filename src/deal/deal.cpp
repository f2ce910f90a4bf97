#include "chimp/deal/deal.hpp"

#include "generator.hpp"
#include "names.hpp"

#include <algorithm>
#include <array>

namespace chimp::deal {
namespace {

/// Each lies within one difficulty, and above the day before.
constexpr std::array<Band, days_in_week> week{
    {{4, 5}, {6, 7}, {8, 8}, {9, 10}, {11, 12}, {13, 14}, {15, 16}}};

Band daily_band(Date date) {
    return week[static_cast<std::size_t>(day_of_week(date))];
}

std::optional<Deal> deal_from(Random random, Seed seed, Difficulty difficulty, Band par,
                              const std::atomic<bool>* cancel) {
    std::string name = draw_name(random);
    std::optional<Candidate> best = generate(difficulty, par, random, cancel);
    if (!best) {
        return std::nullopt;
    }
    return Deal{.puzzle = std::move(best->puzzle),
                .par = best->par,
                .difficulty = difficulty,
                .seed = seed,
                .name = std::move(name)};
}

} // namespace

std::optional<Deal> deal(Seed seed, Difficulty difficulty, const std::atomic<bool>* cancel) {
    const Random random(seed, static_cast<std::uint64_t>(difficulty));
    return deal_from(random, seed, difficulty, band(difficulty), cancel);
}

std::optional<Deal> daily(Date date, const std::atomic<bool>* cancel) {
    // A stream of its own, so that no seed deals a Daily by chance.
    const Random random(seed_of(date), difficulties.size());
    return deal_from(random, seed_of(date), daily_difficulty(date), daily_band(date), cancel);
}

Difficulty daily_difficulty(Date date) {
    const int par = daily_band(date).least;
    return *std::ranges::find_if(difficulties,
                                 [par](Difficulty each) { return band(each).contains(par); });
}

} // namespace chimp::deal
