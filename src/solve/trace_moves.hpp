#pragma once

#include "chimp/solve/idea.hpp"

#include <algorithm>
#include <cassert>
#include <optional>
#include <vector>

namespace chimp::solve {

/// Reconstructs a path of `length` moves, always taking the first move that gets one step nearer.
/// `is_at_distance(position, n)` must tell whether a position is n moves from the end.
template <class IsAtDistance>
std::vector<Move> trace_moves(const Board& board, Position position, int length,
                              const std::optional<Idea>& banned, IsAtDistance is_at_distance) {
    std::vector<Move> taken;
    for (int left = length - 1; left >= 0; --left) {
        const std::vector<Move> moves = legal_moves(board, position);
        const auto first = std::ranges::find_if(moves, [&](Move move) {
            return !(banned && uses(board, position, move, *banned)) &&
                   is_at_distance(apply(board, position, move), left);
        });
        assert(first != moves.end());
        taken.push_back(*first);
        position = apply(board, position, *first);
    }
    return taken;
}

} // namespace chimp::solve
