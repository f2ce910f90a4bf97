#include "relaxed_search.hpp"

namespace chimp::solve {

int RelaxedSearch::fewest(const Packed& balls, int at_most) {
    int moves = 0;
    while (moves <= at_most) {
        const int next = search(balls, moves);
        if (next <= moves || nodes_.is_spent()) {
            break;
        }
        moves = next;
    }
    return moves;
}

/// Returns the length of some win of at most `moves`, or else a lower bound greater than `moves`.
int RelaxedSearch::search(const Packed& balls, int moves) {
    if (!nodes_.spend()) {
        return infinite_moves;
    }
    if (shortlist_ != nullptr && !shortlist_->has_family_of(balls)) {
        return infinite_moves;
    }
    const int estimate = heuristic_.lower_bound(balls, moves);
    if (estimate > moves) {
        return estimate;
    }
    nodes_.spend(look_up_cost);
    TranspositionEntry& entry = transpositions_[balls];
    if (entry.at_least > moves || entry.at_most <= moves) {
        return entry.at_least > moves ? entry.at_least : entry.at_most;
    }
    const int best = shortlist_ != nullptr ? search_pushes(balls, shortlist_->pushes(balls), moves)
                                           : search_pushes(balls, game_.pushes(balls), moves);
    if (!nodes_.is_spent()) {
        (best <= moves ? entry.at_most : entry.at_least) = best;
    }
    return best;
}

int RelaxedSearch::search_pushes(const Packed& balls, std::span<const RelaxedPush> pushes,
                                 int moves) {
    int best = game_.rolls_to_win(balls);
    for (auto push = pushes.begin(); push != pushes.end() && best > moves; ++push) {
        const RelaxedStep step = game_.step(balls, *push);
        best = std::min(best, step.moves + search(step.after, moves - step.moves));
    }
    return best;
}

} // namespace chimp::solve
