#include "families.hpp"

#include <queue>

namespace chimp::solve {
namespace {

/// The predecessor and cost with which the search first reached a family.
struct FamilyParent {
    std::size_t from = 0; ///< The predecessor's index in the table.
    int moves = 0;
};

std::vector<Packed> path_back_from(const PackedMap<FamilyParent>& parents, std::size_t index) {
    std::vector<Packed> families{parents.at(index).key.packed()};
    while (index != 0) {
        index = parents.at(index).value.from;
        families.push_back(parents.at(index).key.packed());
    }
    return families;
}

class WinLister {
public:
    explicit WinLister(RelaxedSearch& search) : search_(search) {}

    /// Returns false if it gave up. The position must have a relaxed win within `moves`.
    bool visit(const Packed& balls, int moves) {
        int& most_moves = visited_[balls];
        if (most_moves > moves) {
            return true;
        }
        most_moves = moves + 1;
        const auto visit_child = [&](RelaxedPush push) {
            const RelaxedStep step = search_.game().step(balls, push);
            const int left = moves - step.moves;
            return !search_.wins_within(step.after, left) || visit(step.after, left);
        };
        return visited_.size() <= max_visited &&
               std::ranges::all_of(search_.game().pushes(balls), visit_child) &&
               !search_.nodes().is_spent();
    }

    std::vector<Packed> families() const {
        std::vector<Packed> found;
        found.reserve(visited_.size());
        for (std::size_t i = 0; i < visited_.size(); ++i) {
            found.push_back(family_of(visited_.at(i).key.packed()));
        }
        std::sort(found.begin(), found.end(), is_before);
        found.erase(std::unique(found.begin(), found.end()), found.end());
        return found;
    }

private:
    static constexpr std::size_t max_visited = 1'500;

    RelaxedSearch& search_;
    PackedMap<int> visited_; ///< The most moves left at any visit to a position, plus one.
};

} // namespace

std::vector<Packed> families_of_a_win(const Relaxation& game, const Heuristic& heuristic,
                                      const Packed& start, NodeBudget& nodes) {
    // The queue pops its greatest entry, so costs are negated. Ties go to the newest family.
    std::priority_queue<std::pair<int, std::size_t>> queue;
    PackedMap<FamilyParent> parents;
    parents.add(family_of(start), {});
    queue.emplace(0, 0);
    while (!queue.empty() && !nodes.is_spent()) {
        const std::size_t index = queue.top().second;
        queue.pop();
        const Packed family = parents.at(index).key.packed();
        const FamilyParent parent = parents.at(index).value;
        if (game.rolls_to_win(family) < infinite_moves) {
            return path_back_from(parents, index);
        }
        for (const RelaxedPush push : game.pushes(family)) {
            const RelaxedStep step = game.step(family, push);
            const Packed next = family_of(step.after);
            nodes.spend(1 + look_up_cost);
            const int estimate =
                parents.find(next) != nullptr ? infinite_moves : heuristic.lower_bound(next);
            if (estimate < infinite_moves) {
                nodes.spend(2 * look_up_cost);
                queue.emplace(-(parent.moves + step.moves + greedy_weight * estimate),
                              parents.size());
                parents.add(next, {index, parent.moves + step.moves});
            }
        }
    }
    return {};
}

FamilyList families_of_all_wins(RelaxedSearch& search, const Packed& start, int moves) {
    WinLister lister(search);
    const bool is_complete = lister.visit(start, moves);
    return {lister.families(), is_complete};
}

} // namespace chimp::solve
