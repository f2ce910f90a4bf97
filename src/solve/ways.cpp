#include "chimp/solve/ways.hpp"

#include "breadth_first_search.hpp"
#include "trace_moves.hpp"

namespace chimp::solve {
namespace {

/// Searches breadth first for every distinct win, recording each position's parent.
class WayFinder {
public:
    WayFinder(const Puzzle& puzzle, Budget budget)
        : puzzle_(puzzle), bfs_(puzzle.board, puzzle.start, {budget}), board_(puzzle.board) {}

    /// The win in `first`, if there is one, is listed in place of any other with the same ending.
    Ways run(const std::vector<Move>& first) {
        Ways ways;
        if (!first.empty()) {
            endings_.add(family_of(board_.pack(play_legal(puzzle_, first).position).value()), true);
            ways.wins.push_back(first);
        }
        std::size_t i = 0;
        for (; i < bfs_.found() && !bfs_.must_stop(); ++i) {
            if (const Unpacked& position = bfs_.visit(i); position.unfilled_rings() > 0) {
                bfs_.expand();
                parents_.resize(bfs_.found(), static_cast<std::uint32_t>(i));
            } else if (!std::exchange(endings_[family_of(position.balls())], true)) {
                ways.wins.push_back(moves_to(i));
            }
        }
        ways.is_complete = i > 0 && i == bfs_.found();
        return ways;
    }

private:
    std::vector<Move> moves_to(std::size_t index) {
        std::vector<Packed> backwards;
        for (; index != 0; index = parents_[index]) {
            backwards.push_back(bfs_.visit(index).balls());
        }
        const auto is_at_distance = [&](const Position& position, int left) {
            return board_.pack(position) == backwards[static_cast<std::size_t>(left)];
        };
        return trace_moves(puzzle_.board, puzzle_.start, static_cast<int>(backwards.size()),
                           std::nullopt, is_at_distance);
    }

    const Puzzle& puzzle_;
    BreadthFirstSearch bfs_;
    PackedBoard board_;
    std::vector<std::uint32_t> parents_; ///< Indexed by the order in which positions were found.
    PackedMap<bool> endings_;
};

} // namespace

Ways ways_to_win(const Puzzle& puzzle, Budget budget) {
    const SearchResult result = solve_position(puzzle.board, puzzle.start, budget);
    if (result.verdict != Verdict::winnable) {
        return {.is_complete = result.verdict == Verdict::unwinnable};
    }
    Ways ways = WayFinder(puzzle, budget).run(result.found);
    std::sort(ways.wins.begin(), ways.wins.end(), [](const auto& a, const auto& b) {
        return a.size() != b.size()
                   ? a.size() < b.size()
                   : std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end());
    });
    return ways;
}

} // namespace chimp::solve
