#include "searcher.hpp"

namespace chimp::deal {

solve::Par Searcher::par(const Puzzle& puzzle, int at_most) {
    const solve::Par found =
        solve::prove_par(puzzle.board, puzzle.start, budget_, at_most, method_);
    charge(found.positions);
    return found;
}

std::vector<Move> Searcher::answer(const Puzzle& puzzle) {
    // shortest_answer() does not report the positions it searched, so charge a fixed amount.
    constexpr std::size_t fixed_cost = 3'000;
    charge(fixed_cost);
    return solve::shortest_answer(puzzle.board, puzzle.start, budget_).moves;
}

std::optional<solve::Map> Searcher::map(const Puzzle& puzzle) {
    std::optional<solve::Map> found = solve::map_positions(puzzle.board, puzzle.start, budget_);
    charge(found ? found->positions() : budget_.positions);
    return found;
}

std::optional<solve::Farthest> Searcher::farthest(const Puzzle& puzzle, int at_most,
                                                  std::size_t positions) {
    auto found =
        solve::farthest_rings(puzzle.board, puzzle.start, {positions, budget_.cancelled}, at_most);
    charge(found ? found->positions : positions);
    return found;
}

void Searcher::charge(std::size_t positions) {
    // Setting a search up takes about as long as visiting this many positions.
    constexpr std::uint64_t overhead = 50;
    work_ += positions + overhead;
}

} // namespace chimp::deal
