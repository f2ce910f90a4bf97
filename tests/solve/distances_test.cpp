#include "distances.hpp"
#include "support/catch.hpp"

#include <utility>

namespace chimp::test {

// No known level has a par this long, so the graph is made up: a chain of pushes, through positions
// of one walled-in ball that have no moves of their own.
TEST_CASE("distances are counted and kept past 255") {
    Board board(max_side, max_side);
    std::vector<Position> chain;
    for (const Cell cell : board.cells()) {
        if ((cell.x() + cell.y()) % 2 == 0) {
            board.set(cell, {Ground::wall});
            continue;
        }
        for (const Colour colour : hues) {
            chain.emplace_back(std::vector{born(cell, colour)});
        }
    }
    REQUIRE(chain.size() == 504);

    const std::size_t room = GENERATE(0, 100'000);
    solve::Graph graph{solve::Numbering(board, room)};
    std::vector<solve::Id> ids;
    for (const Position& position : chain) {
        const solve::Id id = graph.numbering.number(graph.numbering.board().pack(position).value());
        graph.frontier.resize_marks(graph.numbering);
        graph.frontier.enqueue(id);
        if (!ids.empty()) {
            graph.edges.push_back({.from = id, .line = 0, .to = ids.back()});
        }
        ids.push_back(id);
    }

    const auto distances = solve::Distances::count(std::move(graph), {ids.front()}, {}).value();
    for (std::size_t i = 0; i < chain.size(); ++i) {
        REQUIRE(distances.to_goal(chain[i]) == static_cast<int>(i));
    }
}

} // namespace chimp::test
