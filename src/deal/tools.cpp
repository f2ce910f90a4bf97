#include "chimp/deal/tools.hpp"

#include "nudge.hpp"
#include "prune.hpp"

#include <algorithm>
#include <array>

namespace chimp::deal {
namespace {

/// A cancelled search looks too big, and may have left the work half done.
Reworked refused(const Puzzle& draft, Refusal refusal, const Searcher& searcher) {
    return {.puzzle = draft, .refusal = searcher.cancelled() ? Refusal::cancelled : refusal};
}

/// What keeps a draft from having a par. `found` is its search.
std::optional<Refusal> lack_of_par(const Puzzle& draft, solve::Par found) {
    if (draft.start.empty()) {
        return Refusal::no_balls;
    }
    if (draft.board.rings().empty()) {
        return Refusal::no_rings;
    }
    if (is_won(draft.board, draft.start)) {
        return Refusal::already_won;
    }
    if (found.verdict == solve::Verdict::winnable) {
        return std::nullopt;
    }
    return found.verdict == solve::Verdict::too_big ? Refusal::too_big : Refusal::unwinnable;
}

/// The designer's colours stay, and pieces move more often than new ones come.
Puzzle nudged_draft(Puzzle draft, int count, Random& random) {
    constexpr std::array nudges{Nudge::move_ball,   Nudge::move_ball, Nudge::move_ground,
                                Nudge::move_ground, Nudge::move_ring, Nudge::move_ring,
                                Nudge::add_wall,    Nudge::add_ice};
    for (int done = 0; done < count; ++done) {
        const Nudge nudge = random.pick(nudges);
        draft = nudged(draft, nudge, random).value_or(draft);
    }
    return draft;
}

} // namespace

Reworked place_rings(const Puzzle& draft, solve::Budget budget, Seed seed) {
    Searcher searcher(budget);
    if (draft.start.empty()) {
        return refused(draft, Refusal::no_balls, searcher);
    }
    const std::optional<solve::Farthest> farthest =
        searcher.farthest(draft, solve::any_length, budget.positions);
    if (!farthest || farthest->placements.empty()) {
        return refused(draft, farthest ? Refusal::no_moves : Refusal::too_big, searcher);
    }
    const Board board = solve::with_rings(draft.board, Random(seed).pick(farthest->placements));
    const Puzzle ringed = without_idle_rings({board, draft.start}, farthest->par, searcher);
    if (searcher.cancelled() || ringed == draft) {
        return refused(draft, Refusal::already_farthest, searcher);
    }
    return {ringed, farthest->par};
}

Reworked make_harder(const Puzzle& draft, solve::Budget budget, Seed seed, const solve::Pins& pins,
                     const std::vector<Puzzle>& declined) {
    constexpr int most_nudges = 3;
    constexpr int tries_of_each_count = 400;
    constexpr int most_gain = 6;

    Searcher first(budget, solve::Method::any);
    const solve::Par before = first.par(draft);
    if (const std::optional<Refusal> refusal = lack_of_par(draft, before)) {
        return refused(draft, *refusal, first);
    }
    const solve::Pins standing = solve::standing_pins(pins, solve::check_pins(draft, pins, budget));
    if (std::ssize(standing.answer) == before.moves) {
        return refused(draft, Refusal::answer_is_shortest, first);
    }
    // Most nudges spoil a level. A search that grows far past the draft's own is given up, so that
    // a few of them cannot use up all the work.
    const std::size_t each = std::min(budget.positions, 8 * before.positions + 50'000);
    Searcher searcher({each, budget.cancelled}, solve::Method::any);
    Random random(seed);
    for (int tried = 0; tried < most_nudges * tries_of_each_count; ++tried) {
        if (searcher.cancelled() || searcher.work() / 4 > budget.positions) {
            break;
        }
        const Puzzle changed = nudged_draft(draft, 1 + tried / tries_of_each_count, random);
        if (changed == draft || std::ranges::count(declined, changed) > 0) {
            continue;
        }
        const int par = searcher.par(changed, before.moves + most_gain).moves;
        if (par > before.moves &&
            solve::check_pins(changed, standing, searcher.budget()).is_proved()) {
            return {changed, par};
        }
    }
    return refused(draft, Refusal::nothing_harder, searcher);
}

Reworked tidy(const Puzzle& draft, solve::Budget budget, const solve::Pins& pins) {
    Searcher searcher(budget, solve::Method::any);
    const solve::Par before = searcher.par(draft);
    if (const std::optional<Refusal> refusal = lack_of_par(draft, before)) {
        return refused(draft, *refusal, searcher);
    }
    const solve::Pins standing = solve::standing_pins(pins, solve::check_pins(draft, pins, budget));
    const std::optional<Puzzle> barer = pruned(draft, before.moves, searcher, standing);
    if (!barer || *barer == draft) {
        return refused(draft, barer ? Refusal::already_tidy : Refusal::too_big, searcher);
    }
    return {*barer, before.moves};
}

} // namespace chimp::deal
