#pragma once

#include "chimp/rules/notation.hpp"
#include "chimp/session/attempt.hpp"

namespace chimp::session {

class LevelSolver;

/// Adapts the colour-mixing game to the interface that Attempt and Session expect.
struct LevelGame {
    using Position = chimp::Position;
    using Move = chimp::Move;
    using Solver = LevelSolver;

    Puzzle puzzle;

    Position start() const { return puzzle.start; }
    bool is_won(const Position& at) const { return chimp::is_won(puzzle.board, at); }
    Position after(const Position& at, Move move) const { return apply(puzzle.board, at, move); }

    bool is_legal(const Position& at, Move move) const {
        return chimp::is_legal(puzzle.board, at, move);
    }

    static std::optional<Move> read(std::string_view text) { return parse_move(text); }
    static bool continues(Move first, Move second) { return chimp::continues(first, second); }
    static auto joined(Move first, Move second) { return chimp::joined(first, second); }
};

using LevelAttempt = Attempt<LevelGame>;

} // namespace chimp::session
