#include "chimp/deal/tools.hpp"

#include "mutation.hpp"
#include "prune.hpp"
#include "refusal.hpp"

#include <algorithm>
#include <array>

namespace chimp::deal {
namespace {

/// Returns why the draft has no par, if it has none. `found` is the result of searching for it.
std::optional<Refusal> why_no_par(const Puzzle& draft, solve::Par found) {
    if (const std::optional<Refusal> flaw = why_no_level(draft)) {
        return flaw;
    }
    if (found.verdict == solve::Verdict::winnable) {
        return std::nullopt;
    }
    return found.verdict == solve::Verdict::too_big ? Refusal::too_big : Refusal::unwinnable;
}

/// Never recolours the designer's pieces, and moves pieces more often than it adds new ones.
Puzzle mutated_draft(Puzzle draft, int count, Random& random) {
    constexpr std::array mutations{
        Mutation::move_ball, Mutation::move_ball, Mutation::move_ground, Mutation::move_ground,
        Mutation::move_ring, Mutation::move_ring, Mutation::add_wall,    Mutation::add_ice};
    for (int done = 0; done < count; ++done) {
        const Mutation mutation = random.pick(mutations);
        draft = mutated(draft, mutation, random).value_or(draft);
    }
    return draft;
}

} // namespace

ToolResult make_harder(const Puzzle& draft, solve::Budget budget, Seed seed,
                       const solve::Pins& pins, const std::vector<Puzzle>& declined) {
    constexpr int max_mutations = 3;
    constexpr int tries_of_each_count = 400;
    constexpr int max_gain = 6;

    Searcher first(budget, solve::Method::any);
    const solve::Par before = first.par(draft);
    if (const std::optional<Refusal> refusal = why_no_par(draft, before)) {
        return refused(draft, *refusal, first);
    }
    const solve::Pins unrefuted =
        solve::unrefuted_pins(pins, solve::check_pins(draft, pins, budget));
    if (std::ssize(unrefuted.answer) == before.moves) {
        return refused(draft, Refusal::answer_is_shortest, first);
    }
    // Most mutations spoil a level. Abandon any search that grows much larger than the draft's own,
    // so that a few bad mutations cannot use up the whole budget.
    const std::size_t each = std::min(budget.positions, 8 * before.positions + 50'000);
    Searcher searcher({each, budget.cancelled}, solve::Method::any);
    Random random(seed);
    for (int tried = 0; tried < max_mutations * tries_of_each_count; ++tried) {
        if (searcher.cancelled() || searcher.work() / 4 > budget.positions) {
            break;
        }
        const Puzzle changed = mutated_draft(draft, 1 + tried / tries_of_each_count, random);
        if (changed == draft || std::ranges::count(declined, changed) > 0) {
            continue;
        }
        const int par = searcher.par(changed, before.moves + max_gain).moves;
        if (par > before.moves &&
            solve::check_pins(changed, unrefuted, searcher.budget()).is_proved()) {
            return {changed, par};
        }
    }
    return refused(draft, Refusal::nothing_harder, searcher);
}

ToolResult tidy(const Puzzle& draft, solve::Budget budget, const solve::Pins& pins) {
    Searcher searcher(budget, solve::Method::any);
    const solve::Par before = searcher.par(draft);
    if (const std::optional<Refusal> refusal = why_no_par(draft, before)) {
        return refused(draft, *refusal, searcher);
    }
    const solve::Pins unrefuted =
        solve::unrefuted_pins(pins, solve::check_pins(draft, pins, budget));
    const std::optional<Puzzle> reduced = pruned(draft, before.moves, searcher, unrefuted);
    if (!reduced || *reduced == draft) {
        return refused(draft, reduced ? Refusal::already_tidy : Refusal::too_big, searcher);
    }
    return {*reduced, before.moves};
}

} // namespace chimp::deal
