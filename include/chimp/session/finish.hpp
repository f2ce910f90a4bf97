#pragma once

#include "chimp/solve/solve_position.hpp"

#include <functional>

namespace chimp::session {

/// What is proved about the best way to finish from a position. A first move that only continues
/// the player's last roll is free, so the counts here leave it out.
struct Finish {
    bool lost = false;
    int at_least = 0;
    std::optional<int> at_most; ///< The counted length of `moves`, if a win is known.
    std::vector<Move> moves;
    std::size_t positions = 0; ///< How much of the search budget was used.

    bool is_exact() const { return lost || at_most == at_least; }
};

/// Returns the moves that would continue the last roll, and so cost nothing. Rolling back to where
/// the last move began is left out, because that counts as taking the move back.
std::vector<Move> free_moves(const Board& board, const Position& position,
                             std::optional<Move> last);

/// Solves a position. It reports a position as unwinnable if every win is longer than `at_most`.
using SolveFunction = std::function<solve::SearchResult(const Position& position, int at_most)>;

Finish best_finish(const Board& board, const Position& position, const std::vector<Move>& free,
                   const SolveFunction& solve_from);

} // namespace chimp::session
