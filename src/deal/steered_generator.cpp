#include "steered_generator.hpp"

#include "chimp/deal/fresh.hpp"
#include "chimp/deal/requirement.hpp"
#include "mutation.hpp"
#include "prune.hpp"
#include "ring_choice.hpp"
#include "steered_recipe.hpp"

namespace chimp::deal {
namespace {

/// A board without rings, and the places for them that need the most of the ideas.
struct SteeredLayout {
    Puzzle puzzle;
    solve::Farthest farthest;

    /// The hill climbing first makes the ideas needed, and then raises par.
    std::pair<std::size_t, int> height() const { return {farthest.needs_met, farthest.par}; }
};

class SteeredGenerator {
public:
    SteeredGenerator(DealRequest request, const std::vector<solve::Idea>& needs, Random& random,
                     const std::atomic<bool>* cancel)
        : request_(request), pins_{.needs = needs}, random_(random),
          searcher_({max_deal_positions, cancel}) {}

    std::optional<Candidate> run() {
        constexpr std::uint64_t work_limit = 60'000'000;
        std::optional<Candidate> found;
        while (!found && !searcher_.cancelled() && searcher_.work() < work_limit) {
            const SteeredRecipe steered = steered_recipe(request_, pins_.needs, random_);
            if (std::optional<SteeredLayout> layout =
                    survey(scatter(steered, random_), steered.recipe)) {
                found = climb(std::move(*layout), steered.recipe);
            }
        }
        return searcher_.cancelled() ? std::nullopt : found;
    }

private:
    std::optional<SteeredLayout> survey(Puzzle puzzle, const Recipe& recipe) {
        std::optional<solve::Farthest> farthest =
            searcher_.farthest(puzzle, recipe.target_par, max_layout_positions, pins_.needs);
        if (!farthest || farthest->placements.empty()) {
            return std::nullopt;
        }
        return SteeredLayout{std::move(puzzle), std::move(*farthest)};
    }

    /// Mutates the layout until it gives a puzzle, or has not risen for a while.
    std::optional<Candidate> climb(SteeredLayout layout, const Recipe& recipe) {
        constexpr int patience = 40;
        for (int stalled = 0; stalled < patience; ++stalled) {
            const Mutation mutation = random_.pick(layout_mutations);
            std::optional<Puzzle> changed = mutated(layout.puzzle, mutation, random_);
            std::optional<SteeredLayout> next =
                changed ? survey(std::move(*changed), recipe) : std::nullopt;
            if (!next || next->height() < layout.height()) {
                continue;
            }
            stalled = next->height() > layout.height() ? 0 : stalled;
            layout = std::move(*next);
            if (std::optional<Candidate> candidate = finished(layout, recipe)) {
                return candidate;
            }
        }
        return std::nullopt;
    }

    /// Places the rings and prunes the puzzle. Returns nothing if it is not good enough to deal.
    std::optional<Candidate> finished(const SteeredLayout& layout, const Recipe& recipe) {
        constexpr std::size_t max_placements = 4;
        const int par = layout.farthest.par;
        if (!request_.par_range.contains(par) || par < recipe.target_par - 1) {
            return std::nullopt;
        }
        std::optional<Puzzle> puzzle = with_rings_that_need(
            layout.puzzle, layout.farthest, pins_.needs, max_placements, random_, searcher_);
        if (!puzzle || !has_good_answer(*puzzle, recipe)) {
            return std::nullopt;
        }
        puzzle = simplified(*puzzle, par, searcher_, pins_);
        if (!puzzle || !has_good_answer(*puzzle, recipe) ||
            is_padded(*puzzle, searcher_.budget().cancelled) ||
            failed_requirement(*puzzle, request_.difficulty, searcher_.budget().cancelled, pins_)) {
            return std::nullopt;
        }
        return Candidate{*puzzle, par};
    }

    bool has_good_answer(const Puzzle& puzzle, const Recipe& recipe) {
        return estimate_score(puzzle, recipe, searcher_).quality >= Quality::acceptable;
    }

    DealRequest request_;
    solve::Pins pins_;
    Random& random_;
    Searcher searcher_;
};

} // namespace

std::optional<Candidate> generate_steered(DealRequest request,
                                          const std::vector<solve::Idea>& needs, Random& random,
                                          const std::atomic<bool>* cancel) {
    return SteeredGenerator(request, needs, random, cancel).run();
}

} // namespace chimp::deal
