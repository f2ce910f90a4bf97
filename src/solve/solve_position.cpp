#include "chimp/solve/solve_position.hpp"

#include "level_size.hpp"

#include <algorithm>

namespace chimp::solve {
namespace {

/// Either search visits this many positions in about a millisecond.
constexpr std::size_t first_round_positions = 8'000;

/// A position in the mapper's hash table costs at least this many times the time and memory of any
/// other. If it counted as only one, a hopeless search would take many seconds to give up.
constexpr std::size_t hashed_position_cost = 5;

/// The novelty search gets the budget divided by this, since a longer one seldom finds more.
constexpr std::size_t novelty_budget_divisor = 8;

/// With more rings, the costliest pair of balls is a far lower bound than the relaxation gives.
constexpr std::size_t max_pattern_rings = 2;

bool is_final(const SearchResult& result) {
    return result.verdict != Verdict::too_big;
}

/// Runs one search after another on the same request, merging their results until one is final.
class SearchPortfolio {
public:
    explicit SearchPortfolio(const SearchRequest& request) : request_(request) {}

    void try_mapper(std::size_t positions) {
        // The mapper stores every position nearer than par, so skip it if there are too many.
        const SearchRequest request = with_budget(positions);
        if (is_open() && (known_.at_least == 0 || !exceeds_budget(request, known_.at_least - 1))) {
            merge_in(run_mapper(request));
        }
    }

    void try_bounded_search(std::size_t positions) {
        if (is_open()) {
            merge_in(run_bounded_search(with_budget(positions)));
        }
    }

    /// Runs the novelty search for an upper bound, and the pattern search to raise the lower one.
    void try_closing_range() {
        const bool suits_patterns = request_.board.rings().size() <= max_pattern_rings;
        const bool wants_win = suits_patterns || known_.found.empty();
        if (has_range() && wants_win && request_.at_most == any_length) {
            const std::size_t whole = request_.budget.positions;
            merge_in(run_novelty_search(with_budget(
                std::max(std::min(whole, quick_map_positions), whole / novelty_budget_divisor))));
        }
        if (has_range() && suits_patterns) {
            merge_in(run_pattern_search(request_, known_.at_least));
        }
    }

    const SearchResult& known() const { return known_; }

private:
    bool is_open() const { return !is_final(known_) && !is_cancelled(request_.budget); }
    bool has_range() const { return is_open() && known_.at_most() != known_.at_least; }

    SearchRequest with_budget(std::size_t positions) const {
        SearchRequest request = request_;
        request.budget.positions = positions;
        request.max_hashed = std::max(quick_map_positions, positions / hashed_position_cost);
        return request;
    }

    void merge_in(SearchResult latest) {
        latest.positions += known_.positions;
        known_ = merged(std::move(latest), known_);
    }

    const SearchRequest& request_;
    SearchResult known_;
};

} // namespace

SearchResult merged(SearchResult result, const SearchResult& other) {
    if (!is_final(result)) {
        result.at_least = std::max(result.at_least, other.at_least);
        if (other.at_most().value_or(any_length) < result.at_most().value_or(any_length)) {
            result.found = other.found;
        }
    }
    return result;
}

SearchResult with_final_verdict(SearchResult result) {
    if (result.at_most() == result.at_least) {
        result.verdict = Verdict::winnable;
    }
    return result;
}

SearchResult combined(const SearchResult& result, const SearchResult& other) {
    return with_final_verdict(merged(result, other));
}

SearchResult with_win(const SearchResult& result, const std::vector<Move>& win) {
    return combined(result, {.at_least = 1, .found = win});
}

SearchResult run_search(const SearchRequest& request, Method method) {
    if (method == Method::mapper || is_won(request.board, request.start)) {
        return run_mapper(request);
    }
    if (find_shortage(request.board, request.start)) {
        return {Verdict::unwinnable};
    }
    SearchPortfolio portfolio(request);
    const bool mapper_first = seems_small(request.board, request.start);
    // No search can predict whether it will finish, so they alternate with growing budgets.
    for (const std::size_t round_positions :
         {first_round_positions, quick_map_positions, max_positions}) {
        const std::size_t positions = std::min(round_positions, request.budget.positions);
        const bool is_last =
            positions == request.budget.positions || round_positions == max_positions;
        if (mapper_first) {
            portfolio.try_mapper(positions);
        }
        portfolio.try_bounded_search(positions);
        if (is_last && method == Method::any) {
            portfolio.try_closing_range();
        }
        if (!mapper_first) {
            portfolio.try_mapper(positions);
        }
        if (is_last) {
            break;
        }
    }
    return with_final_verdict(portfolio.known());
}

SearchResult solve_position(const Board& board, const Position& position, Budget budget,
                            int at_most, Method method) {
    return run_search({board, position, budget, at_most}, method);
}

Par prove_par(const Board& board, const Position& position, Budget budget, int at_most,
              Method method) {
    const SearchResult known =
        run_search({board, position, budget, at_most, std::nullopt, false}, method);
    return {known.verdict, known.verdict == Verdict::winnable ? known.at_least : 0,
            known.positions};
}

} // namespace chimp::solve
