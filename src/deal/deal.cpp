#include "chimp/deal/deal.hpp"

#include "generator.hpp"
#include "names.hpp"

#include <algorithm>
#include <array>

namespace chimp::deal {
namespace {

/// The Daily's par for each day from Monday. Each range lies within a single difficulty.
constexpr std::array<ParRange, days_in_week> weekday_pars{
    {{4, 5}, {6, 7}, {8, 8}, {9, 10}, {11, 12}, {13, 14}, {15, 16}}};

ParRange daily_par_range(Date date) {
    return weekday_pars[static_cast<std::size_t>(day_of_week(date))];
}

std::optional<Deal> deal_from(Random random, Seed seed, DealRequest request,
                              const std::atomic<bool>* cancel) {
    std::string name = random_name(random);
    std::optional<Candidate> best = generate(request, random, cancel);
    if (!best) {
        return std::nullopt;
    }
    return Deal{.puzzle = std::move(best->puzzle),
                .par = best->par,
                .difficulty = request.difficulty,
                .seed = seed,
                .primaries = request.primaries,
                .name = std::move(name)};
}

} // namespace

std::optional<Deal> deal(Seed seed, Difficulty difficulty, const std::atomic<bool>* cancel) {
    return deal(seed, difficulty, min_primaries, cancel);
}

std::optional<Deal> deal(Seed seed, Difficulty difficulty, int primaries,
                         const std::atomic<bool>* cancel) {
    assert(primaries >= min_primaries && primaries <= max_primaries);
    constexpr int streams_per_palette = 8; // For the difficulties, the Daily and later uses.
    const int stream =
        (primaries - min_primaries) * streams_per_palette + static_cast<int>(difficulty);
    const Random random(seed, static_cast<std::uint64_t>(stream));
    return deal_from(random, seed, {difficulty, par_range(difficulty), primaries}, cancel);
}

std::optional<Deal> daily(Date date, const std::atomic<bool>* cancel) {
    // Dailies have their own random stream, so that no ordinary seed deals one by chance.
    const Random random(seed_of(date), difficulties.size());
    return deal_from(random, seed_of(date), {daily_difficulty(date), daily_par_range(date)},
                     cancel);
}

Difficulty daily_difficulty(Date date) {
    const int par = daily_par_range(date).least;
    return *std::ranges::find_if(difficulties,
                                 [par](Difficulty each) { return par_range(each).contains(par); });
}

} // namespace chimp::deal
