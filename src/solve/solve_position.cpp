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

    const SearchResult& known() const { return known_; }

private:
    bool is_open() const { return !is_final(known_) && !is_cancelled(request_.budget); }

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

SearchResult with_win(const SearchResult& result, const std::vector<Move>& win) {
    return with_final_verdict(merged(result, {.at_least = 1, .found = win}));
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
    // Neither search can predict whether it will finish, so they alternate with growing budgets.
    for (const std::size_t round_positions :
         {first_round_positions, quick_map_positions, max_positions}) {
        const std::size_t positions = std::min(round_positions, request.budget.positions);
        if (mapper_first) {
            portfolio.try_mapper(positions);
        }
        portfolio.try_bounded_search(positions);
        if (!mapper_first) {
            portfolio.try_mapper(positions);
        }
        if (positions == request.budget.positions) {
            break;
        }
    }
    return with_final_verdict(portfolio.known());
}

SearchResult solve_position(const Board& board, const Position& position, Budget budget,
                            int at_most) {
    return run_search({board, position, budget, at_most});
}

Par prove_par(const Board& board, const Position& position, Budget budget, int at_most,
              Method method) {
    const SearchResult known =
        run_search({board, position, budget, at_most, std::nullopt, false}, method);
    return {known.verdict, known.verdict == Verdict::winnable ? known.at_least : 0,
            known.positions};
}

} // namespace chimp::solve
