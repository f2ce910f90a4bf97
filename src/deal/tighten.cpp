#include "chimp/deal/tools.hpp"

#include "refusal.hpp"

#include <algorithm>
#include <set>

namespace chimp::deal {
namespace {

constexpr std::size_t max_nudges = 3;

/// Replaying one list of moves takes about as long as searching this many positions.
constexpr std::size_t replay_cost = 20;

/// The draft after some nudges, and what the solver says of it.
struct Variant {
    Puzzle puzzle;
    std::vector<Nudge> nudges; ///< They are sorted, and no two touch the same cell.
    solve::Par par;
    solve::PinCheck pins; ///< The needs are checked only if the variant can be won.

    bool is_winnable() const { return par.verdict == solve::Verdict::winnable; }
    bool is_true() const { return is_winnable() && pins.is_proved(); }
    bool is_too_big() const {
        return par.verdict == solve::Verdict::too_big || !pins.unproved.empty();
    }
    bool adds_only_walls() const { return std::ranges::all_of(nudges, &Nudge::adds_wall); }
};

Variant judged(Puzzle puzzle, std::vector<Nudge> nudges, const solve::Pins& pins,
               Searcher& searcher) {
    Variant variant{std::move(puzzle), std::move(nudges)};
    variant.par = searcher.par(variant.puzzle);
    variant.pins = searcher.check(
        variant.puzzle, variant.is_winnable() ? pins : solve::Pins{.answer = pins.answer});
    return variant;
}

/// A lower rank is nearer to being true: it can be won, and its ways round the pins are few and
/// long.
std::tuple<bool, std::size_t, std::ptrdiff_t> rank(const Variant& variant) {
    std::ptrdiff_t moves = 0;
    for (const auto& [need, win] : variant.pins.refuted) {
        moves += std::ssize(win);
    }
    return {!variant.is_winnable(), variant.pins.refuted.size(), -moves};
}

bool shares_a_cell(const std::vector<Nudge>& nudges, Nudge nudge) {
    return std::ranges::any_of(nudges, [&](Nudge other) {
        return (nudge.from && other.touches(*nudge.from)) || (nudge.to && other.touches(*nudge.to));
    });
}

/// A beam search over sets of nudges, guided by counterexamples. Every board that is true must
/// spoil each win that goes round a pin. So a nudge is worth a search only if it spoils one, and a
/// replay of that win tells whether it does.
class Tightener {
public:
    Tightener(const solve::Pins& pins, const std::vector<std::vector<Nudge>>& declined,
              solve::Budget budget)
        : pins_(pins), declined_(declined), budget_(budget),
          searcher_(budget_for_each(budget), solve::Method::any) {}

    std::optional<Variant> run(const Variant& draft) {
        // Single nudges are given so much work that only a very large board cannot try them all.
        constexpr std::uint64_t budgets_for_single_nudges = 25;
        allow_work(budgets_for_single_nudges * budget_.positions);
        expand(draft, Palette::everything);
        was_cut_short_ = was_cut_short_ || is_spent();
        for (std::size_t count = 2; count <= max_nudges && !found_; ++count) {
            expand_all(std::exchange(next_layer_, {}));
        }
        return found_ ? std::optional(without_needless_nudges(draft, *found_)) : std::nullopt;
    }

    /// Returns true if some single nudge could not be judged within the budget.
    bool was_cut_short() const { return was_cut_short_; }

private:
    enum class Palette : std::uint8_t { walls, everything };

    /// Most variants are useless, so none of them may take more than a small part of the budget.
    static solve::Budget budget_for_each(solve::Budget budget) {
        constexpr std::size_t least = 250'000;
        return {std::max(std::min(budget.positions, least), budget.positions / 16),
                budget.cancelled};
    }

    void allow_work(std::uint64_t work) { work_limit_ = searcher_.work() + work; }
    bool is_spent() const { return searcher_.work() > work_limit_ || searcher_.cancelled(); }
    bool must_stop() const { return found_ || is_spent(); }

    void expand_all(std::vector<Variant> layer) {
        std::ranges::stable_sort(layer, {}, rank);
        for (const Palette palette : {Palette::walls, Palette::everything}) {
            allow_work(budget_.positions);
            for (const Variant& parent : layer) {
                if (!must_stop() && (palette == Palette::everything || parent.adds_only_walls())) {
                    expand(parent, palette);
                }
            }
        }
    }

    void expand(const Variant& parent, Palette palette) {
        for (const Nudge nudge : nudges_of(parent.puzzle)) {
            if (must_stop() || (palette == Palette::walls && !nudge.adds_wall())) {
                return;
            }
            if (!shares_a_cell(parent.nudges, nudge)) {
                try_nudge(parent, nudge);
            }
        }
    }

    void try_nudge(const Variant& parent, Nudge nudge) {
        Puzzle puzzle = nudged(parent.puzzle, nudge);
        std::vector<Nudge> nudges = parent.nudges;
        nudges.insert(std::ranges::lower_bound(nudges, nudge), nudge);
        const bool is_last = nudges.size() == max_nudges;
        if (!is_progress(parent, puzzle, is_last) || is_declined(nudges) ||
            !tried_.insert(nudges).second) {
            return;
        }
        Variant variant = judged(std::move(puzzle), std::move(nudges), pins_, searcher_);
        if (variant.is_true()) {
            found_ = std::move(variant);
        } else if (variant.is_too_big()) {
            was_cut_short_ = was_cut_short_ || parent.nudges.empty();
        } else if (!is_last) {
            next_layer_.push_back(std::move(variant));
        }
    }

    /// Tells by replays alone whether the puzzle mends one of the parent's faults or, if no nudge
    /// can follow, all of them.
    bool is_progress(const Variant& parent, const Puzzle& puzzle, bool is_last) {
        searcher_.add_work(replay_cost * (1 + parent.pins.refuted.size()));
        if (is_won(puzzle.board, puzzle.start)) {
            return false;
        }
        if (!pins_.answer.empty() && !is_answer(puzzle, pins_.answer)) {
            return !is_last && parent.pins.answer_fails &&
                   play_legal(puzzle, pins_.answer).moves >
                       play_legal(parent.puzzle, pins_.answer).moves;
        }
        const auto is_spoilt = [&](const auto& refuted) {
            const auto& [need, win] = refuted;
            return !is_answer(puzzle, win) || solve::uses(puzzle, win, need);
        };
        if (is_last || parent.pins.refuted.empty()) {
            return std::ranges::all_of(parent.pins.refuted, is_spoilt);
        }
        return parent.pins.answer_fails || std::ranges::any_of(parent.pins.refuted, is_spoilt);
    }

    bool is_declined(const std::vector<Nudge>& nudges) const {
        return std::ranges::any_of(declined_, [&](const std::vector<Nudge>& offer) {
            return std::ranges::includes(nudges, offer);
        });
    }

    /// Not every pair of nudges fits the budget, so two of three may turn out to be enough.
    Variant without_needless_nudges(const Variant& draft, Variant variant) {
        for (std::size_t i = 0; variant.nudges.size() == max_nudges && i < max_nudges; ++i) {
            std::vector<Nudge> fewer = variant.nudges;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
            Puzzle puzzle = nudged(nudged(draft.puzzle, fewer[0]), fewer[1]);
            if (Variant smaller = judged(std::move(puzzle), fewer, pins_, searcher_);
                smaller.is_true() && smaller.par.moves > 0) {
                return smaller;
            }
        }
        return variant;
    }

    const solve::Pins& pins_;
    const std::vector<std::vector<Nudge>>& declined_;
    solve::Budget budget_;
    Searcher searcher_;
    std::uint64_t work_limit_ = 0;
    std::set<std::vector<Nudge>> tried_;
    std::vector<Variant> next_layer_;
    std::optional<Variant> found_;
    bool was_cut_short_ = false;
};

Refusal why_not_tightened(const Puzzle& draft, const solve::Pins& pins, bool was_cut_short) {
    const auto is_used = [&](solve::Idea need) { return solve::uses(draft, pins.answer, need); };
    if (!pins.answer.empty() && !is_answer(draft, pins.answer)) {
        return Refusal::answer_fails;
    }
    if (!pins.answer.empty() && !std::ranges::all_of(pins.needs, is_used)) {
        return Refusal::answer_avoids_need;
    }
    return was_cut_short ? Refusal::too_big : Refusal::no_nudges_help;
}

} // namespace

ToolResult tighten(const Puzzle& draft, const solve::Pins& pins, solve::Budget budget,
                   const std::vector<std::vector<Nudge>>& declined) {
    Searcher searcher(budget, solve::Method::any);
    if (const std::optional<Refusal> flaw = why_no_level(draft)) {
        return refused(draft, *flaw, searcher);
    }
    for (const solve::Idea need : pins.needs) {
        if (!solve::has_pieces_for(draft, need)) {
            return {.puzzle = draft, .refusal = Refusal::lacks_pieces, .idea = need};
        }
    }
    const Variant start = judged(draft, {}, pins, searcher);
    if (start.is_true()) {
        return {draft, start.par.moves, Refusal::already_true};
    }
    if (start.is_too_big() && !start.pins.is_broken()) {
        return refused(draft, Refusal::too_big, searcher);
    }
    Tightener tightener(pins, declined, budget);
    if (const std::optional<Variant> found = tightener.run(start)) {
        return {.puzzle = found->puzzle, .par = found->par.moves, .nudges = found->nudges};
    }
    return refused(draft, why_not_tightened(draft, pins, tightener.was_cut_short()), searcher);
}

} // namespace chimp::deal
