#include "ring_choice.hpp"

#include <algorithm>

namespace chimp::deal {
namespace {

/// Returns true if a ball starts in one of these rings, and leaving it would use one of the ideas.
bool starts_ready_to_leave(const Position& start, const solve::Placement& rings,
                           const std::vector<solve::Idea>& needs) {
    return std::ranges::any_of(rings, [&](solve::Ring ring) {
        const auto covers_ring = [&](solve::Idea need) {
            return need.technique == solve::Technique::leave && need.covers(ring.colour);
        };
        return start.at(ring.cell) == born(ring.cell, ring.colour) &&
               std::ranges::any_of(needs, covers_ring);
    });
}

} // namespace

std::optional<Puzzle> with_rings_that_need(const Puzzle& puzzle, solve::Farthest farthest,
                                           const std::vector<solve::Idea>& needs,
                                           std::size_t max_tries, Random& random,
                                           Searcher& searcher) {
    if (farthest.needs_met < needs.size()) {
        return std::nullopt;
    }
    std::vector<solve::Placement>& placements = farthest.placements;
    random.shuffle(placements);
    std::ranges::stable_partition(placements, [&](const solve::Placement& rings) {
        return starts_ready_to_leave(puzzle.start, rings, needs);
    });
    placements.resize(std::min(placements.size(), max_tries));
    for (const solve::Placement& rings : placements) {
        Puzzle ringed{solve::with_rings(puzzle.board, rings), puzzle.start};
        if (searcher.check(ringed, {.needs = needs}).is_proved()) {
            return ringed;
        }
    }
    return std::nullopt;
}

} // namespace chimp::deal
