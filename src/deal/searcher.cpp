#include "searcher.hpp"

namespace chimp::deal {

solve::Par Searcher::par(const Puzzle& puzzle, int at_most) {
    const solve::Par found = solve::find_par(puzzle.board, puzzle.start, budget_, at_most);
    charge(found.positions);
    return found;
}

std::optional<solve::Farthest> Searcher::farthest(const Puzzle& puzzle, int at_most) {
    auto found = solve::farthest_rings(puzzle.board, puzzle.start, budget_, at_most);
    charge(found ? found->positions : budget_.positions);
    return found;
}

void Searcher::charge(std::size_t positions) {
    // Setting a search up takes about as long as visiting this many positions.
    constexpr std::uint64_t overhead = 50;
    work_ += positions + overhead;
}

} // namespace chimp::deal
