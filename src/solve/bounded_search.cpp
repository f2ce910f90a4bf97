#include "families.hpp"
#include "real_search.hpp"
#include "search.hpp"

namespace chimp::solve {
namespace {

/// Building the heuristic's tables takes about as long as visiting this many positions.
constexpr std::size_t setup_cost = 500;

/// An IDA* search of the real game that uses the relaxation as its lower bound (see solver.md).
class BoundedSearch {
public:
    BoundedSearch(const SearchRequest& request, const Relaxation& game, const Packed& start)
        : request_(request), game_(game), start_(start), heuristic_(game, start),
          nodes_(request.budget) {}

    SearchResult run() {
        nodes_.spend(setup_cost);
        known_.at_least = heuristic_.lower_bound(start_);
        const bool wants_any_win = request_.at_most == any_length;
        if (wants_any_win && known_.at_least < infinite_moves) {
            allow_budget_quarters(2);
            look_for_relaxed_win();
        }
        allow_budget_quarters(wants_any_win ? 3 : 4);
        deepen();
        if (known_.verdict == Verdict::too_big && known_.found.empty() && wants_any_win &&
            !best_families_.empty()) {
            allow_budget_quarters(4);
            known_.found = hill_climb();
        }
        known_.positions = nodes_.spent();
        return known_;
    }

private:
    void allow_budget_quarters(std::size_t quarters) {
        nodes_.extend_to(request_.budget.positions / 4 * quarters);
    }

    void look_for_relaxed_win() {
        best_families_ = families_of_a_win(game_, heuristic_, start_, nodes_);
        if (best_families_.empty() && !nodes_.is_spent()) {
            known_.at_least = infinite_moves;
        }
    }

    /// Runs iterative deepening on the relaxation, and then on the real game from the length found.
    void deepen() {
        const int longest = std::min(request_.at_most, longest_win);
        RelaxedSearch relaxed(game_, heuristic_, nodes_);
        if (known_.at_least <= longest) {
            known_.at_least = std::max(known_.at_least, relaxed.fewest(start_, longest));
        }
        while (known_.at_least <= longest && !nodes_.is_spent()) {
            if (std::optional<std::vector<Move>> win = win_in(known_.at_least, relaxed)) {
                known_ = win_at_par(request_, std::move(*win), nodes_);
                return;
            }
            known_.at_least += nodes_.is_spent() ? 0 : 1;
        }
        if (known_.at_least > std::min(request_.at_most, infinite_moves - 1)) {
            known_ = {.verdict = Verdict::unwinnable};
        }
    }

    /// Looks for a real win of this length. It must use the pushes of some relaxed win that is no
    /// longer. There are usually few of those, and a relaxation limited to them is far quicker.
    std::optional<std::vector<Move>> win_in(int moves, RelaxedSearch& relaxed) {
        const FamilyList list = families_of_all_wins(relaxed, start_, moves);
        if (!nodes_.is_spent()) {
            best_families_ = list.families;
        }
        const PushShortlist shortlist(game_, list.families, nodes_);
        RelaxedSearch restricted(game_, heuristic_, nodes_, &shortlist);
        // An incomplete list may contain a win, but cannot rule one out or find the first.
        RealSearch thorough(list.is_complete ? restricted : relaxed, 0);
        std::optional<Path> path =
            list.is_complete ? std::nullopt : RealSearch(restricted, 0).find(start_, moves);
        if (!path) {
            path = thorough.find(start_, moves);
        }
        if (!path) {
            return std::nullopt;
        }
        return thorough.first_of_same_length(*path, request_.board, request_.start);
    }

    /// Looks for any win by hill climbing: each stage takes the fewest real moves that shorten the
    /// relaxed win by one. It never backtracks, and returns no moves if it gets stuck.
    std::vector<Move> hill_climb() {
        const PushShortlist shortlist(game_, best_families_, nodes_);
        RelaxedSearch restricted(game_, heuristic_, nodes_, &shortlist);
        std::vector<Move> win;
        Position position = request_.start;
        const int fewest = restricted.fewest(start_, longest_win);
        for (int goal = fewest - 1; goal >= 0 && fewest <= longest_win; --goal) {
            RealSearch search(restricted, goal);
            std::optional<Path> path;
            for (int length = 1; !path; ++length) {
                if (length > longest_win || nodes_.is_spent()) {
                    return {};
                }
                path = search.find(game_.board().pack(position).value(), length);
            }
            for (const Move move : search.first_of_same_length(*path, request_.board, position)) {
                position = apply(request_.board, position, move);
                win.push_back(move);
            }
        }
        return win;
    }

    const SearchRequest& request_;
    const Relaxation& game_;
    Packed start_;
    Heuristic heuristic_;
    NodeBudget nodes_;
    SearchResult known_;
    std::vector<Packed> best_families_; ///< The families on the best known relaxed wins.
};

} // namespace

SearchResult run_bounded_search(const SearchRequest& request) {
    if (request.budget.positions <= setup_cost) {
        return {};
    }
    const Relaxation game(request.board, request.banned);
    const std::optional<Packed> start = game.board().pack(request.start);
    return start ? BoundedSearch(request, game, *start).run() : SearchResult{};
}

} // namespace chimp::solve
