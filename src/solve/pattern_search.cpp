#include "pattern_lister.hpp"
#include "real_search.hpp"
#include "search.hpp"

namespace chimp::solve {
namespace {

/// Runs iterative deepening. For each length, the lister says where the real search may go.
SearchResult deepen(const SearchRequest& request, const PackedBoard& board, const Packed& start,
                    int at_least, NodeBudget& nodes) {
    PatternLister lister(board, start, nodes);
    if (nodes.is_spent()) {
        return {};
    }
    if (lister.estimate() == PairCosts::impossible) {
        return {Verdict::unwinnable};
    }
    int length = std::max(at_least, lister.estimate());
    for (; length <= std::min(request.at_most, longest_win); ++length) {
        lister.list_patterns(length);
        RealSearch search(board, request.banned, lister, 0);
        if (const std::optional<Path> path = search.find(start, length)) {
            std::vector<Move> win =
                search.first_of_same_length(*path, request.board, request.start);
            return win_at_par(request, std::move(win), nodes);
        }
        const bool is_lost = lister.is_complete() && !lister.wins_within(start, length);
        if (nodes.is_spent()) {
            break;
        }
        if (is_lost) {
            return {Verdict::unwinnable};
        }
    }
    return length > request.at_most ? SearchResult{Verdict::unwinnable}
                                    : SearchResult{.at_least = length};
}

} // namespace

SearchResult run_pattern_search(const SearchRequest& request, int at_least) {
    const PackedBoard board(request.board);
    const std::optional<Packed> start = board.pack(request.start);
    NodeBudget nodes(request.budget);
    SearchResult result = start ? deepen(request, board, *start, at_least, nodes) : SearchResult{};
    result.positions = nodes.spent();
    return result;
}

} // namespace chimp::solve
