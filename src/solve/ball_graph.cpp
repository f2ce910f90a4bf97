#include "ball_graph.hpp"

#include <utility>

namespace chimp::solve {
namespace {

/// Listing and sifting this many edges takes about as long as visiting a position.
constexpr std::size_t edges_per_position = 2;

std::vector<BallEdge> edges_towards(const PackedBoard& board, Colour palette, const Pattern& goal,
                                    NodeBudget& nodes) {
    std::vector<PatternBall> queue;
    BallMap<std::uint8_t> is_queued(board, palette);
    const auto add = [&](PatternBall ball) {
        if (ball && std::exchange(is_queued[ball], 1) == 0) {
            queue.push_back(ball);
        }
    };
    std::ranges::for_each(goal.balls(), add);
    std::vector<BallEdge> edges;
    for (std::size_t done = 0; done < queue.size() && !nodes.is_spent(); ++done) {
        const PatternBall made = queue[done];
        const std::size_t before = edges.size();
        for_each_undone_move(board, palette, Pattern().with(made),
                             [&](const UndoneMove& move, const Pattern& /*unmoved*/) {
                                 edges.push_back({made, move});
                                 add(move.mover);
                                 add(move.helper());
                             });
        nodes.spend((edges.size() - before) / edges_per_position);
    }
    return edges;
}

} // namespace

std::vector<BallEdge> useful_edges(const PackedBoard& board, const Pattern& start,
                                   const Pattern& goal, NodeBudget& nodes) {
    std::vector<BallEdge> edges = edges_towards(board, start.palette(), goal, nodes);
    BallMap<std::uint8_t> can_exist(board, start.palette());
    for (const PatternBall ball : start.balls()) {
        ball.for_each_generalisation([&](PatternBall vaguer) { can_exist[vaguer] = 1; });
    }
    const auto is_impossible = [&](const BallEdge& edge) {
        const PatternBall helper = edge.move.helper();
        return can_exist[edge.move.mover] == 0 || (helper && can_exist[helper] == 0);
    };
    for (bool has_grown = true; std::exchange(has_grown, false) && nodes.spend();) {
        std::for_each(edges.rbegin(), edges.rend(), [&](const BallEdge& edge) {
            if (can_exist[edge.made] == 0 && !is_impossible(edge)) {
                can_exist[edge.made] = 1;
                has_grown = true;
            }
        });
    }
    std::erase_if(edges, is_impossible);
    return edges;
}

} // namespace chimp::solve
