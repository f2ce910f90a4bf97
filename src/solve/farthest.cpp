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

struct Reachable {
    PackedMap<int> pars; ///< The par of each placement, in breadth-first order.
    std::size_t positions = 0;
};

std::optional<Reachable> reachable_placements(const Board& board, const Position& start,
                                              BfsOptions options, int at_most) {
    BreadthFirstSearch bfs(board, start, options);
    Reachable found;
    std::size_t i = 0;
    for (int depth = 0; i < bfs.found(); ++depth) {
        for (const std::size_t layer_end = bfs.found(); i < layer_end; ++i) {
            if (bfs.must_stop()) {
                return std::nullopt;
            }
            if (const Packed balls = with_homes_reset(bfs.visit(i));
                found.pars.find(balls) == nullptr) {
                found.pars.add(balls, depth);
            }
            if (depth < at_most) {
                bfs.expand();
            }
        }
    }
    if (bfs.is_over_budget()) {
        return std::nullopt;
    }
    found.positions = bfs.found();
    return found;
}

/// Returns the placements that are known not to need the idea.
std::optional<Reachable> reachable_without(Idea need, const Puzzle& puzzle, Budget budget) {
    if (need.technique == Technique::leave) {
        return Reachable{};
    }
    if (need.technique == Technique::backstop) {
        need.technique = Technique::stopper;
    }
    const auto banned = can_occur(puzzle, need) ? std::optional(need) : std::nullopt;
    return reachable_placements(puzzle.board, puzzle.start, {.budget = budget, .banned = banned},
                                any_length);
}

/// Takes the placements that are in the fewest of the `avoiding` sets, and of those the farthest.
Farthest best_placements(const Reachable& all, const std::vector<Reachable>& avoiding) {
    std::pair<std::size_t, int> best;
    std::vector<Packed> chosen;
    // Entry 0 is skipped, because rings under the starting balls would make a level already won.
    for (std::size_t i = all.pars.size() - 1; i > 0; --i) {
        const int par = all.pars.at(i).value;
        if (best.first == avoiding.size() && par < best.second) {
            break;
        }
        const Packed balls = all.pars.at(i).key.packed();
        const auto is_needed = [&](const Reachable& set) {
            return set.pars.find(balls) == nullptr;
        };
        const std::pair rank{static_cast<std::size_t>(std::ranges::count_if(avoiding, is_needed)),
                             par};
        if (rank > best) {
            best = rank;
            chosen.clear();
        }
        if (rank == best) {
            chosen.push_back(balls);
        }
    }
    return {best.second, sorted_placements(std::move(chosen)), all.positions, best.first};
}

} // namespace

std::optional<Farthest> farthest_rings(const Board& board, const Position& start, Budget budget,
                                       int at_most, const std::vector<Idea>& needs) {
    std::optional<Reachable> all = reachable_placements(board, start, {.budget = budget}, at_most);
    if (!all) {
        return std::nullopt;
    }
    std::vector<Reachable> avoiding;
    for (const Idea need : needs) {
        std::optional<Reachable> without = reachable_without(need, {board, start}, budget);
        if (!without) {
            return std::nullopt;
        }
        all->positions += without->positions;
        avoiding.push_back(std::move(*without));
    }
    return best_placements(*all, avoiding);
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
