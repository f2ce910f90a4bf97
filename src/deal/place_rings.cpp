#include "chimp/deal/tools.hpp"

#include "prune.hpp"
#include "refusal.hpp"
#include "ring_choice.hpp"

namespace chimp::deal {
namespace {

/// Returns the result unless it is no different from the draft.
ToolResult with_fewest_rings(const Puzzle& draft, const Puzzle& ringed, int par,
                             const solve::Pins& pins, Searcher& searcher) {
    const Puzzle result = without_useless_rings(ringed, par, searcher, pins);
    if (searcher.cancelled()) {
        return refused(draft, Refusal::cancelled, searcher);
    }
    return {result, par,
            result == draft ? std::optional(Refusal::rings_already_best) : std::nullopt};
}

/// Returns rings under the balls where the moves end, or nothing if one of the moves is illegal.
std::optional<solve::Placement> rings_after(const Puzzle& draft, const std::vector<Move>& moves) {
    Position position = draft.start;
    for (const Move move : moves) {
        const std::optional<Ball> mover = position.at(move.from);
        if (!mover) {
            return std::nullopt;
        }
        // No move is legal on a board that is won, so it is given a ring that is not filled.
        const Colour other = mover->colour == Colour::red ? Colour::blue : Colour::red;
        const Board board = solve::with_rings(draft.board, {{move.from, other}});
        if (!is_legal(board, position, move)) {
            return std::nullopt;
        }
        position = apply(board, position, move);
    }
    solve::Placement rings;
    for (const Ball ball : position) {
        rings.push_back({ball.cell, ball.colour});
    }
    return rings;
}

ToolResult place_for_answer(const Puzzle& draft, const solve::Pins& pins, Searcher& searcher) {
    const std::optional<solve::Placement> rings = rings_after(draft, pins.answer);
    if (!rings) {
        return refused(draft, Refusal::answer_fails, searcher);
    }
    const Puzzle ringed{solve::with_rings(draft.board, *rings), draft.start};
    const solve::Par par = searcher.par(ringed);
    if (par.verdict == solve::Verdict::too_big) {
        return refused(draft, Refusal::too_big, searcher);
    }
    return searcher.check(ringed, pins).is_proved()
               ? with_fewest_rings(draft, ringed, par.moves, pins, searcher)
               : refused(draft, Refusal::no_rings_keep_pins, searcher);
}

} // namespace

ToolResult place_rings(const Puzzle& draft, solve::Budget budget, Seed seed,
                       const solve::Pins& pins, int target_par) {
    constexpr std::size_t tries_for_each_par = 200;
    Searcher searcher(budget);
    if (draft.start.empty()) {
        return refused(draft, Refusal::no_balls, searcher);
    }
    if (!pins.answer.empty()) {
        return place_for_answer(draft, pins, searcher);
    }
    Random random(seed);
    for (int par = target_par; par > 0; --par) {
        const std::optional<solve::Farthest> farthest =
            searcher.farthest(draft, par, budget.positions, pins.needs);
        if (!farthest || farthest->placements.empty()) {
            return refused(draft, farthest ? Refusal::no_moves : Refusal::too_big, searcher);
        }
        if (farthest->needs_met < pins.needs.size()) {
            break;
        }
        par = farthest->par;
        if (const std::optional<Puzzle> ringed = with_rings_that_need(
                draft, *farthest, pins.needs, tries_for_each_par, random, searcher)) {
            return with_fewest_rings(draft, *ringed, par, pins, searcher);
        }
    }
    return refused(draft, Refusal::no_rings_keep_pins, searcher);
}

} // namespace chimp::deal
