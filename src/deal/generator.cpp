#include "generator.hpp"

#include "chimp/deal/requirement.hpp"
#include "mutation.hpp"
#include "prune.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace chimp::deal {
namespace {

/// A board without rings, and the best places for them.
struct Layout {
    Puzzle puzzle;
    solve::Farthest farthest;
};

/// Generates puzzles from one recipe until the work limit is reached, and keeps the best.
class Generator {
public:
    Generator(const Recipe& recipe, Candidate& best, Random& random,
              const std::atomic<bool>* cancel)
        : recipe_(recipe), best_(best), random_(random), searcher_({max_deal_positions, cancel}) {}

    void run(WorkLimits limits) {
        while (!searcher_.cancelled() &&
               searcher_.work() < (best_.score.quality == Quality::themed ? limits.with_theme
                                                                          : limits.without_theme)) {
            if (std::optional<Layout> layout = find_ring_places(scatter(recipe_, random_))) {
                consider(improve_score(raise_par(std::move(*layout))));
            }
        }
    }

private:
    std::optional<Layout> find_ring_places(Puzzle puzzle) {
        std::optional<solve::Farthest> farthest =
            searcher_.farthest(puzzle, recipe_.target_par, max_layout_positions);
        if (!farthest || farthest->placements.empty()) {
            return std::nullopt;
        }
        return Layout{std::move(puzzle), std::move(*farthest)};
    }

    /// Returns the layout after one mutation, unless that lowers par. A mutation that leaves par
    /// unchanged is accepted, so that the hill climbing can cross plateaus.
    std::optional<Layout> neighbour(const Layout& layout) {
        const Mutation mutation = random_.pick(layout_mutations);
        std::optional<Puzzle> changed = mutated(layout.puzzle, mutation, random_);
        std::optional<Layout> next = changed ? find_ring_places(std::move(*changed)) : std::nullopt;
        return next && next->farthest.par >= layout.farthest.par ? next : std::nullopt;
    }

    /// Mutates the layout until rings can be placed to give the recipe's target par.
    Layout raise_par(Layout layout) {
        const int max_mutations = 8 * recipe_.target_par;
        for (int count = 0; count < max_mutations && layout.farthest.par < recipe_.target_par;
             ++count) {
            if (std::optional<Layout> next = neighbour(layout)) {
                layout = std::move(*next);
            }
        }
        return layout;
    }

    /// Keeps mutating to raise the score, since most long answers just reuse one filter.
    Candidate improve_score(Layout layout) {
        Candidate candidate = with_best_rings(layout);
        const int max_mutations =
            recipe_.request.par_range.contains(candidate.par) ? 2 * candidate.par : 0;
        for (int count = 0; count < max_mutations && candidate.score.quality < Quality::themed;
             ++count) {
            if (std::optional<Layout> next = neighbour(layout)) {
                if (Candidate rival = with_best_rings(*next); rival.score >= candidate.score) {
                    layout = std::move(*next);
                    candidate = std::move(rival);
                }
            }
        }
        return candidate;
    }

    /// Scores two random placements of the rings, and returns the puzzle with the better one.
    Candidate with_best_rings(Layout layout) {
        constexpr std::size_t max_placements = 2;
        std::vector<solve::Placement>& placements = layout.farthest.placements;
        random_.shuffle(placements);
        placements.resize(std::min(placements.size(), max_placements));
        Candidate chosen;
        for (const solve::Placement& placement : placements) {
            const Puzzle puzzle{solve::with_rings(layout.puzzle.board, placement),
                                layout.puzzle.start};
            const Score score = estimate_score(puzzle, recipe_, searcher_);
            if (chosen.par == 0 || score > chosen.score) {
                chosen = {puzzle, layout.farthest.par, score};
            }
        }
        return chosen;
    }

    /// Keeps the candidate if it is the best so far, skipping the costly checks when it cannot be.
    void consider(Candidate candidate) {
        const bool may_win =
            candidate.score.quality >= std::max(best_.score.quality, Quality::acceptable);
        candidate.score = {};
        if (const auto puzzle =
                may_win ? simplified(candidate.puzzle, candidate.par, searcher_) : std::nullopt) {
            candidate.puzzle = *puzzle;
            candidate.score = full_score(*puzzle, recipe_, best_.score, searcher_);
        }
        if (std::tie(candidate.score, candidate.par) > std::tie(best_.score, best_.par)) {
            best_ = std::move(candidate);
        }
    }

    const Recipe& recipe_;
    Candidate& best_;
    Random& random_;
    Searcher searcher_;
};

} // namespace

std::optional<Candidate> generate(DealRequest request, Random& random,
                                  const std::atomic<bool>* cancel, WorkLimits limits) {
    Candidate best;
    for (int recipes = 0; best.score.quality < Quality::acceptable &&
                          (recipes < limits.max_recipes || best.par == 0);
         ++recipes) {
        const Recipe recipe = random_recipe(request, random);
        Generator(recipe, best, random, cancel).run(limits);
        if (solve::is_cancelled({.cancelled = cancel})) {
            return std::nullopt;
        }
    }
    return best;
}

} // namespace chimp::deal
