#pragma once

#include "chimp/play/attempt.hpp"
#include "chimp/rules/notation.hpp"

namespace chimp::play {

/// The colour game, in the shape that Attempt asks for.
struct LevelRules {
    using Position = chimp::Position;
    using Move = chimp::Move;

    Puzzle puzzle;

    Position start() const { return puzzle.start; }
    bool is_won(const Position& at) const { return chimp::is_won(puzzle.board, at); }
    Position after(const Position& at, Move move) const { return apply(puzzle.board, at, move); }

    bool is_legal(const Position& at, Move move) const {
        return chimp::is_legal(puzzle.board, at, move);
    }

    static std::string write(Move move) { return name(move); }
    static std::optional<Move> read(std::string_view text) { return parse_move(text); }
    static bool continues(Move first, Move second) { return chimp::continues(first, second); }
    static auto joined(Move first, Move second) { return chimp::joined(first, second); }
};

using LevelAttempt = Attempt<LevelRules>;

} // namespace chimp::play
