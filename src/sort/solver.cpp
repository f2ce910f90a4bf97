#include "chimp/sort/solver.hpp"

#include "bound.hpp"
#include "chimp/jobs/cancel.hpp"
#include "choices.hpp"
#include "tree.hpp"

namespace chimp::sort {
namespace {

/// An A* search, whose estimate is the pours made so far plus the lower bound in bound.hpp.
///
/// A pour lowers the bound by one or leaves it, so the estimate stays or rises by one, and the
/// queue is just two stacks. The first path to a position is a shortest one, so none is reopened.
/// The queue holds steps instead of positions, as most are never taken and so need no copy or hash.
///
/// A pour lowers the bound by one or leaves it, so the estimate stays or rises by one, and the
/// queue is just two stacks. The first way to a position is a shortest one, so none is reopened.
/// The queue holds steps, not positions: most are never taken, and so never cost a copy or a hash.
class AStarSearch {
public:
    explicit AStarSearch(const TubeBoard& start) : tree_(start) {
        best_steps_.reserve(initial_steps);
        later_steps_.reserve(initial_steps);
    }

    Solution run(SearchLimits budget) {
        for (std::size_t nodes = 0;; ++nodes) {
            if (is_sorted(tree_.newest())) {
                return {Sortability::sortable, tree_.path_to_newest(), nodes};
            }
            if (nodes >= budget.nodes || jobs::is_cancelled(budget.cancel)) {
                return {Sortability::unknown, {}, nodes};
            }
            expand();
            if (!advance()) {
                return {Sortability::unsortable, {}, nodes + 1};
            }
        }
    }

private:
    static constexpr std::size_t initial_steps = 512;

    /// Queues the pours of the newest position.
    void expand() {
        const TubeBoard& board = tree_.newest();
        BoundPredictor predictor(board);
        const std::size_t best_before = best_steps_.size();
        const std::size_t later_before = later_steps_.size();
        std::optional<Pour> completing;
        for_each_choice(board, [&](Pour pour) {
            (predictor.is_lowered_by(pour) ? best_steps_ : later_steps_)
                .push_back(tree_.step(pour));
            if (completes(board, pour)) {
                completing = pour;
            }
        });
        // Completing a tube is never a mistake, so nothing else need be tried.
        if (completing) {
            best_steps_.resize(best_before);
            later_steps_.resize(later_before);
            best_steps_.push_back(tree_.step(*completing));
        }
    }

    /// Adds the best unseen position to the tree, newest first. Returns false if there is none.
    bool advance() {
        while (!best_steps_.empty() || !later_steps_.empty()) {
            if (best_steps_.empty()) {
                best_steps_.swap(later_steps_);
            }
            const SearchStep step = best_steps_.back();
            best_steps_.pop_back();
            if (tree_.try_add(step)) {
                return true;
            }
        }
        return false;
    }

    SearchTree tree_;
    std::vector<SearchStep>
        best_steps_; ///< Steps to positions with the lowest estimate still open.
    std::vector<SearchStep> later_steps_; ///< Steps to positions whose estimate is one more.
};

} // namespace

Solution solve(const TubeBoard& board, SearchLimits budget) {
    return AStarSearch(board).run(budget);
}

LikelyMistake likely_mistake(const TubeBoard& board, SearchLimits budget) {
    if (size_of(board).spares == 0) {
        return LikelyMistake::no_empty_place;
    }
    return par(solve(upside_down(board), budget)) ? LikelyMistake::upside_down
                                                  : LikelyMistake::none;
}

} // namespace chimp::sort
