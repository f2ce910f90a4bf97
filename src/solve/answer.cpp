#include "chimp/solve/answer.hpp"

#include "distances.hpp"
#include "search.hpp"
#include "trace_moves.hpp"

#include <utility>

namespace chimp::solve {
namespace {

struct FirstWin {
    SearchResult result;          ///< It has the verdict and par, but no moves.
    std::vector<Id> one_from_win; ///< Positions one move from a win; all, if moves are wanted.
};

/// Searches breadth first, testing each position for a winning move. This avoids storing the layer
/// that holds the wins, which is usually the largest. The start must not be won.
FirstWin first_win(BreadthFirstSearch& bfs, const SearchRequest& request) {
    const int at_most = request.at_most;
    std::vector<Id> one_from_win;
    std::size_t i = 0;
    for (int moves = 1; moves <= at_most; ++moves) {
        const SearchResult too_big{.at_least = moves, .positions = request.budget.positions};
        if (bfs.is_over_budget()) {
            return {too_big};
        }
        const std::size_t layer_end = bfs.found();
        for (; i < layer_end && (one_from_win.empty() || request.wants_answer); ++i) {
            if (is_cancelled(request.budget)) {
                return {too_big};
            }
            const Id id = bfs.visit(i).id();
            if (bfs.can_win()) {
                one_from_win.push_back(id);
            } else if (one_from_win.empty() && moves < at_most && !bfs.is_over_budget()) {
                bfs.expand();
            }
        }
        if (!one_from_win.empty()) {
            return {{.verdict = Verdict::winnable, .at_least = moves, .positions = layer_end},
                    std::move(one_from_win)};
        }
        if (bfs.found() == layer_end) {
            break;
        }
    }
    return {{.verdict = Verdict::unwinnable, .positions = i}};
}

} // namespace

SearchResult run_mapper(const SearchRequest& request) {
    const Board& board = request.board;
    if (is_won(board, request.start)) {
        return {Verdict::winnable};
    }
    BreadthFirstSearch bfs(
        board, request.start,
        {request.budget, request.wants_answer, request.banned, std::nullopt, request.max_hashed});
    auto [result, one_from_win] = first_win(bfs, request);
    if (result.verdict != Verdict::winnable || !request.wants_answer) {
        return result;
    }
    // The explored graph contains every shortest answer, so distances along them are exact.
    const std::optional<Distances> distances =
        Distances::count(std::move(bfs).finish(), one_from_win, request.budget);
    if (!distances) {
        return {};
    }
    const auto is_at_distance = [&](const Position& position, int left) {
        return left == 0 ? is_won(board, position) : distances->to_goal(position) == left - 1;
    };
    result.found =
        trace_moves(board, request.start, result.at_least, request.banned, is_at_distance);
    return result;
}

ShortestAnswer shortest_answer(const Board& board, const Position& start, Budget budget) {
    SearchResult result = run_mapper({board, start, budget});
    return {result.verdict, std::move(result.found)};
}

ShortestAnswer shortest_answer(const Map& map, const Position& from) {
    const std::optional<int> par = map.remaining(from);
    if (!par) {
        return {Verdict::unwinnable};
    }
    const auto is_at_distance = [&](const Position& position, int left) {
        return map.remaining(position) == left;
    };
    return {Verdict::winnable, trace_moves(map.board(), from, *par, std::nullopt, is_at_distance)};
}

Par find_par(const Board& board, const Position& start, Budget budget, int at_most) {
    return prove_par(board, start, budget, at_most, Method::mapper);
}

} // namespace chimp::solve
