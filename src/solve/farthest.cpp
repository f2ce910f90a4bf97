#include "chimp/solve/farthest.hpp"

#include "explorer.hpp"

#include <algorithm>

namespace chimp::solve {
namespace {

/// The position with each ball's home moved to where it stands, since a win ignores homes.
Packed settled(const Scene& scene) {
    Packed balls{};
    for (std::size_t i = 0; i < scene.count(); ++i) {
        const PackedBall ball = scene.ball(i);
        insert(balls, i, {scene.grid().spot(ball), ball.colour()});
    }
    return balls;
}

Placement rings_under(const Packed& settled_balls) {
    Placement rings;
    for (const PackedBall ball : settled_balls) {
        if (ball) {
            rings.push_back({cell_of(ball.home()), ball.colour()});
        }
    }
    std::ranges::reverse(rings);
    return rings;
}

} // namespace

std::optional<Farthest> farthest_rings(const Board& board, const Position& start, Budget budget,
                                       int at_most) {
    Explorer explorer(board, start, {.budget = budget});
    PackedTable pars; // Of each placement. They come breadth first, so the farthest are last.
    Farthest found;
    std::size_t i = 0;
    for (int depth = 0; i < explorer.found(); ++depth) {
        for (const std::size_t layer_end = explorer.found(); i < layer_end; ++i) {
            if (explorer.must_stop()) {
                return std::nullopt;
            }
            if (const Packed balls = settled(explorer.visit(i)); pars.find(balls) == nullptr) {
                pars.add(balls, static_cast<std::uint32_t>(depth));
                found.par = depth;
            }
            if (depth < at_most) {
                explorer.expand();
            }
        }
    }
    if (explorer.is_over_budget()) {
        return std::nullopt;
    }
    // Entry 0 is the start itself, which is no level.
    for (i = pars.size() - 1; i > 0 && static_cast<int>(pars[i].value) == found.par; --i) {
        found.placements.push_back(rings_under(pars[i].key));
    }
    std::ranges::sort(found.placements, std::ranges::lexicographical_compare);
    found.positions = explorer.found();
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
