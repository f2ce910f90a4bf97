#include "chimp/solve/farthest.hpp"

#include "breadth_first_search.hpp"

#include <algorithm>
#include <utility>

namespace chimp::solve {
namespace {

/// Moves each ball's home to where the ball stands, since homes make no difference to a win.
Packed with_homes_reset(const Unpacked& position) {
    Packed balls{};
    for (std::size_t i = 0; i < position.count(); ++i) {
        const PackedBall ball = position.ball(i);
        insert(balls, i, {position.board().cell(ball), ball.colour()});
    }
    return balls;
}

/// Sorts before unpacking, because packed balls sort in the same order as rings, and far faster.
std::vector<Placement> sorted_placements(std::vector<Packed> positions) {
    for (Packed& balls : positions) {
        std::reverse(balls.begin(), std::ranges::find(balls, PackedBall()));
    }
    std::sort(positions.begin(), positions.end(), is_before);
    std::vector<Placement> placements;
    placements.reserve(positions.size());
    for (const Packed& balls : positions) {
        Placement& rings = placements.emplace_back(count_of(balls));
        for (std::size_t i = 0; i < rings.size(); ++i) {
            rings[i] = {cell_of(balls[i].home()), balls[i].colour()};
        }
    }
    return placements;
}

} // namespace

std::optional<Farthest> farthest_rings(const Board& board, const Position& start, Budget budget,
                                       int at_most) {
    BreadthFirstSearch bfs(board, start, {.budget = budget});
    PackedMap<int> pars; // The par of each placement, in breadth-first order.
    Farthest found;
    std::size_t i = 0;
    for (int depth = 0; i < bfs.found(); ++depth) {
        for (const std::size_t layer_end = bfs.found(); i < layer_end; ++i) {
            if (bfs.must_stop()) {
                return std::nullopt;
            }
            if (const Packed balls = with_homes_reset(bfs.visit(i)); pars.find(balls) == nullptr) {
                pars.add(balls, depth);
                found.par = depth;
            }
            if (depth < at_most) {
                bfs.expand();
            }
        }
    }
    if (bfs.is_over_budget()) {
        return std::nullopt;
    }
    std::vector<Packed> last;
    // Entry 0 is skipped, because rings under the starting balls would make a level already won.
    for (i = pars.size() - 1; i > 0 && pars.at(i).value == found.par; --i) {
        last.push_back(pars.at(i).key.packed());
    }
    found.placements = sorted_placements(std::move(last));
    found.positions = bfs.found();
    return found;
}

Board with_rings(Board board, const Placement& placement) {
    for (const Cell cell : board.rings()) {
        board.set(cell, {board[cell].ground});
    }
    for (const Ring ring : placement) {
        board.set(ring.cell, {.ground = board[ring.cell].ground, .ring = ring.colour});
    }
    return board;
}

} // namespace chimp::solve
