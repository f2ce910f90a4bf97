#include "searcher.hpp"

namespace chimp::deal {
namespace {

/// Setting a search up takes about as long as visiting this many positions.
constexpr std::uint64_t search_overhead = 50;

} // namespace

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
                                                  std::size_t positions,
                                                  const std::vector<solve::Idea>& needs) {
    auto found = solve::farthest_rings(puzzle.board, puzzle.start, {positions, budget_.cancelled},
                                       at_most, needs);
    charge(found ? found->positions : positions);
    return found;
}

solve::PinCheck Searcher::check(const Puzzle& puzzle, const solve::Pins& pins) {
    solve::PinCheck found = solve::check_pins(puzzle, pins, budget_, method_);
    work_ += found.positions + search_overhead * pins.needs.size();
    return found;
}

void Searcher::charge(std::size_t positions) {
    work_ += positions + search_overhead;
}

} // namespace chimp::deal
