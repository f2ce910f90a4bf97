// This file only explains why is_legal() refused a move. It does not decide what is legal.

#include "chimp/rules/move.hpp"

namespace chimp {
namespace {

MoveObjection line_objection(Move move, const Reach& way) {
    const int beyond = distance(move.from, move.to) - distance(move.from, way.target);
    if (beyond < 0) {
        return {move.kind == MoveKind::roll ? ObjectionKind::slides_on
                                            : ObjectionKind::nothing_to_push};
    }
    const bool pushes_it = beyond == 0 && move.kind == MoveKind::push;
    return {pushes_it ? ObjectionKind::cannot_push : ObjectionKind::in_the_way, way.target,
            way.contact};
}

} // namespace

std::optional<MoveObjection> objection(const Board& board, const Position& position, Move move) {
    if (is_legal(board, position, move)) {
        return std::nullopt;
    }
    if (is_won(board, position)) {
        return MoveObjection{ObjectionKind::already_won};
    }
    const std::optional<Ball> ball = position.at(move.from);
    if (!ball) {
        return MoveObjection{ObjectionKind::no_ball};
    }
    if (!in_line(move.from, move.to)) {
        return MoveObjection{ObjectionKind::not_in_line};
    }
    const std::optional<Reach> way = reach(board, position, *ball, direction(move));
    return way ? line_objection(move, *way) : MoveObjection{ObjectionKind::cannot_turn};
}

} // namespace chimp
