#include "generator.hpp"

#include "nudge.hpp"
#include "prune.hpp"

#include <algorithm>
#include <array>

namespace chimp::deal {
namespace {

/// No deal has more positions, so the game maps any of them at once.
constexpr std::size_t most_positions = 20'000;

/// A board without rings, and the best places for them.
struct Layout {
    Puzzle puzzle;
    solve::Farthest farthest;
};

class Generator {
public:
    Generator(const Recipe& recipe, Random& random, const std::atomic<bool>* cancel)
        : recipe_(recipe), random_(random), searcher_({most_positions, cancel}) {}

    std::optional<Candidate> run(Effort effort) {
        for (int tries = 0; !is_done(effort, tries) && !searcher_.cancelled(); ++tries) {
            if (std::optional<Layout> layout = played_forward(scatter(recipe_, random_))) {
                climb(*layout);
                consider(std::move(*layout));
            }
        }
        return searcher_.cancelled() ? std::nullopt : std::optional(best_);
    }

private:
    bool is_done(Effort effort, int tries) const {
        const Standing standing = best_.merit.standing;
        return (standing == Standing::themed && searcher_.work() >= effort.usual) ||
               (standing == Standing::sound && searcher_.work() >= effort.patient) ||
               (best_.par > 0 && tries >= effort.most_tries);
    }

    std::optional<Layout> played_forward(Puzzle puzzle) {
        std::optional<solve::Farthest> farthest = searcher_.farthest(puzzle, recipe_.aim);
        if (!farthest || farthest->placements.empty()) {
            return std::nullopt;
        }
        return Layout{std::move(puzzle), std::move(*farthest)};
    }

    /// Nudges towards the aim. A nudge that leaves par alone is kept too, to get across plateaus.
    void climb(Layout& layout) {
        constexpr std::array nudges{Nudge::move_ball,      Nudge::move_ball,   Nudge::move_ground,
                                    Nudge::move_ground,    Nudge::move_ground, Nudge::recolour_ball,
                                    Nudge::recolour_filter};
        constexpr int most_nudges = 60;
        for (int count = 0; count < most_nudges && layout.farthest.par < recipe_.aim; ++count) {
            const Nudge nudge = random_.pick(nudges);
            std::optional<Puzzle> changed = nudged(layout.puzzle, nudge, random_);
            std::optional<Layout> next =
                changed ? played_forward(std::move(*changed)) : std::nullopt;
            if (next && next->farthest.par >= layout.farthest.par) {
                layout = std::move(*next);
            }
        }
    }

    /// Tries a few of the layout's placements against the best so far.
    void consider(Layout layout) {
        constexpr std::size_t most_placements = 3;
        auto& [par, placements, positions] = layout.farthest;
        random_.shuffle(placements);
        placements.resize(std::min(placements.size(), most_placements));
        for (const solve::Placement& placement : placements) {
            const Puzzle ringed{solve::with_rings(layout.puzzle.board, placement),
                                layout.puzzle.start};
            if (best_.merit.standing == Standing::winnable && par > best_.par) {
                best_ = {ringed, par};
            }
            const auto puzzle = recipe_.band.contains(par) ? polished(ringed, par) : std::nullopt;
            if (const auto merit =
                    puzzle ? judge(*puzzle, recipe_, best_.merit, searcher_) : std::nullopt) {
                best_ = {*puzzle, par, *merit};
            }
        }
    }

    std::optional<Puzzle> polished(Puzzle puzzle, int par) {
        constexpr int least_side = 3;
        for (;;) {
            const auto barer = pruned(without_idle_rings(puzzle, par, searcher_), par, searcher_);
            if (!barer) {
                return std::nullopt;
            }
            puzzle = cropped(*barer, par, least_side, searcher_);
            if (puzzle == *barer) {
                return puzzle;
            }
        }
    }

    Recipe recipe_;
    Random& random_;
    Searcher searcher_;
    Candidate best_;
};

} // namespace

std::optional<Candidate> generate(const Recipe& recipe, Random& random,
                                  const std::atomic<bool>* cancel, Effort effort) {
    return Generator(recipe, random, cancel).run(effort);
}

} // namespace chimp::deal
