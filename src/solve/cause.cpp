#include "chimp/solve/cause.hpp"

#include "chimp/solve/farthest.hpp"
#include "search.hpp"

#include <algorithm>

namespace chimp::solve {

std::optional<LossCause> find_shortage(const Board& board, const Position& position) {
    const std::vector<Cell> rings = board.rings();
    for (const Colour primary : primaries) {
        const auto wanted = static_cast<int>(std::ranges::count_if(
            rings, [&](Cell ring) { return holds(board[ring].ring, primary); }));
        const auto held = static_cast<int>(std::ranges::count_if(
            position, [&](Ball ball) { return holds(ball.colour, primary); }));
        if (wanted > held) {
            return LossCause{.colour = primary, .wanted = wanted, .held = held};
        }
    }
    return std::nullopt;
}

std::optional<LossCause> find_cause(const Board& board, const Position& position, Budget budget) {
    if (const std::optional<LossCause> shortage = find_shortage(board, position)) {
        return shortage;
    }
    for (const Cell ring : board.rings()) {
        const Colour colour = board[ring].ring;
        const Board alone = with_rings(board, {{ring, colour}});
        if (prove_par(alone, position, budget).verdict == Verdict::unwinnable) {
            return LossCause{.colour = colour, .ring = ring};
        }
    }
    return std::nullopt;
}

} // namespace chimp::solve
