#pragma once

#include "guide.hpp"
#include "heuristic.hpp"
#include "node_budget.hpp"
#include "shortlist.hpp"

namespace chimp::solve {

/// An IDA* search of the relaxation, with a transposition table of the bounds that it has proved.
class RelaxedSearch final : public Guide {
public:
    /// If a shortlist is given, the search makes only the pushes on it.
    RelaxedSearch(const Relaxation& game, const Heuristic& heuristic, NodeBudget& nodes,
                  const PushShortlist* shortlist = nullptr)
        : game_(game), heuristic_(heuristic), nodes_(nodes), shortlist_(shortlist) {}

    const Relaxation& game() const { return game_; }
    NodeBudget& nodes() const { return nodes_; }
    const PushShortlist* shortlist() const override { return shortlist_; }

    bool wins_within(const Packed& balls, int moves) override {
        return search(balls, moves) <= moves;
    }

    /// Returns the length of a shortest relaxed win. If that exceeds `at_most`, or if the node
    /// budget runs out, the result is only a lower bound.
    int fewest(const Packed& balls, int at_most);

private:
    struct TranspositionEntry {
        int at_least = 0;
        int at_most = infinite_moves;
    };

    int search(const Packed& balls, int moves);
    int search_pushes(const Packed& balls, std::span<const RelaxedPush> pushes, int moves);

    const Relaxation& game_;
    const Heuristic& heuristic_;
    NodeBudget& nodes_;
    const PushShortlist* shortlist_;
    PackedMap<TranspositionEntry> transpositions_;
};

} // namespace chimp::solve
