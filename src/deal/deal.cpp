#include "chimp/deal/deal.hpp"

#include "chimp/deal/tools.hpp"
#include "names.hpp"
#include "steered_generator.hpp"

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
                              const std::atomic<bool>* cancel,
                              const std::vector<solve::Idea>& needs = {}) {
    std::string name = random_name(random);
    std::optional<Candidate> best = needs.empty()
                                        ? generate(request, random, cancel)
                                        : generate_steered(request, needs, random, cancel);
    if (!best) {
        return std::nullopt;
    }
    return Deal{.puzzle = std::move(best->puzzle),
                .par = best->par,
                .difficulty = request.difficulty,
                .seed = seed,
                .primaries = request.primaries,
                .name = std::move(name),
                .needs = needs};
}

Random random_for(Seed seed, DealRequest request, const std::vector<solve::Idea>& needs) {
    constexpr int streams_per_palette = 8; // For the difficulties, the Daily and later uses.
    auto stream =
        static_cast<std::uint64_t>((request.primaries - min_primaries) * streams_per_palette +
                                   static_cast<int>(request.difficulty));
    for (const solve::Idea need : needs) {
        for (const char letter : name(need)) {
            stream = Random(stream, static_cast<std::uint64_t>(letter)).next();
        }
    }
    return {seed, stream};
}

Difficulty difficulty_of(int par) {
    return *std::ranges::find_if(difficulties,
                                 [par](Difficulty each) { return par <= par_range(each).most; });
}

} // namespace

std::optional<Deal> deal(Seed seed, Difficulty difficulty, const std::atomic<bool>* cancel) {
    return deal(seed, difficulty, min_primaries, cancel);
}

std::optional<Deal> deal(Seed seed, Difficulty difficulty, int primaries,
                         const std::atomic<bool>* cancel) {
    return steered_deal(seed, difficulty, primaries, {}, cancel);
}

std::optional<Deal> steered_deal(Seed seed, Difficulty difficulty, int primaries,
                                 const std::vector<solve::Idea>& needs,
                                 const std::atomic<bool>* cancel) {
    assert(primaries >= min_primaries && primaries <= max_primaries);
    const DealRequest request{difficulty, par_range(difficulty), primaries};
    return deal_from(random_for(seed, request, needs), seed, request, cancel, needs);
}

ToolResult suggest_board(const Puzzle& draft, const std::vector<solve::Idea>& needs, Seed seed,
                         std::optional<int> par, const std::atomic<bool>* cancel) {
    // Each idea takes a move or two of its own, so more than three seldom fit into a medium level.
    const ParRange usual = par_range(needs.size() > 3 ? Difficulty::hard : Difficulty::medium);
    const ParRange pars = par ? ParRange{*par, *par} : usual;
    const DealRequest request{difficulty_of(pars.least), pars};
    Random random = random_for(seed, request, needs);
    if (const std::optional<Candidate> found = generate_steered(request, needs, random, cancel)) {
        return {found->puzzle, found->par};
    }
    const bool was_cancelled = solve::is_cancelled({.cancelled = cancel});
    return {.puzzle = draft,
            .refusal = was_cancelled ? Refusal::cancelled : Refusal::nothing_dealt};
}

std::optional<Deal> daily(Date date, const std::atomic<bool>* cancel) {
    // Dailies have their own random stream, so that no ordinary seed deals one by chance.
    const Random random(seed_of(date), difficulties.size());
    return deal_from(random, seed_of(date), {daily_difficulty(date), daily_par_range(date)},
                     cancel);
}

Difficulty daily_difficulty(Date date) {
    return difficulty_of(daily_par_range(date).least);
}

} // namespace chimp::deal
