#pragma once

#include "chimp/rules/reach.hpp"

#include <optional>
#include <string>
#include <vector>

namespace chimp {

enum class MoveKind : std::uint8_t { roll, push };

struct Move {
    Cell from;
    MoveKind kind = MoveKind::roll;
    Cell to; ///< Where a roll stops, or what a push goes into.

    friend constexpr bool operator==(const Move&, const Move&) = default;
};

/// Orders moves bytewise by their names, such as "a1-c1". This order breaks every tie among moves.
bool operator<(const Move& a, const Move& b);

constexpr Direction direction(Move move) {
    return direction(move.from, move.to);
}

/// What a move does to the balls.
struct Outcome {
    Ball mover;                 ///< The ball that moves, as it was before the move.
    std::optional<Ball> met;    ///< The ball that the mover mixed into, if any.
    std::optional<Ball> rested; ///< The mover after a roll, or what a filter left behind.
    std::optional<Ball> born;   ///< The new ball: a mix, or what came through a filter.
};

/// Returns the moves in sorted order. A position that is already won has no legal moves.
std::vector<Move> legal_moves(const Board& board, const Position& position);

bool is_legal(const Board& board, const Position& position, Move move);

enum class ObjectionKind : std::uint8_t {
    already_won,
    no_ball,
    not_in_line,
    cannot_turn,     ///< The ball is away from its home, so it cannot leave its rail.
    slides_on,       ///< The roll would end on ice, with nothing to stop it.
    nothing_to_push, ///< The push is aimed at an empty cell.
    in_the_way,      ///< An obstacle stands before the cell where the move ends.
    cannot_push,     ///< The push is aimed at an obstacle that the ball cannot enter.
};

/// Why a move is not legal.
struct MoveObjection {
    ObjectionKind kind = ObjectionKind::no_ball;
    Cell obstacle;                   ///< Set for in_the_way and cannot_push; may be off the board.
    Contact contact = Contact::wall; ///< What the ball would find at the obstacle.

    friend constexpr bool operator==(const MoveObjection&, const MoveObjection&) = default;
};

/// Explains why a move is illegal, or returns nothing if it is legal.
std::optional<MoveObjection> objection(const Board& board, const Position& position, Move move);

/// The move given to either of these functions must be legal.
Outcome outcome(const Board& board, const Position& position, Move move);
Position apply(const Board& board, const Position& position, Move move);

/// The result of playing a list of moves up to the first illegal one.
struct Played {
    Position position;
    std::size_t moves = 0;
};

Played play_legal(const Puzzle& puzzle, const std::vector<Move>& moves);

/// Returns true if every move is legal and the last one wins.
bool is_answer(const Puzzle& puzzle, const std::vector<Move>& moves);

/// Returns true if `second` moves the ball that `first` rolled, along the same row or column. The
/// two then count as one move.
constexpr bool continues(Move first, Move second) {
    return first.kind == MoveKind::roll && second.from == first.to &&
           is_horizontal(direction(first)) == is_horizontal(direction(second));
}

/// Combines a roll and its continuation into one move, or none if the ball ends where it began.
constexpr std::optional<Move> joined(Move first, Move second) {
    if (second.to == first.from) {
        return std::nullopt;
    }
    return Move{first.from, second.kind, second.to};
}

} // namespace chimp
