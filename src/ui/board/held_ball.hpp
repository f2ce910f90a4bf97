#pragma once

#include "chimp/rules/move.hpp"

#include <array>

namespace chimp::ui {

/// A ball that the player holds, and the cell where letting go would leave it. Nothing is played
/// until the hold ends, so a hold costs at most two moves: one to the ball's home and one from it.
class HeldBall {
public:
    /// There must be a ball on `cell`.
    HeldBall(const Board& board, const Position& position, Cell cell);

    /// Returns the ball as it was picked up, still on its original cell.
    const Ball& ball() const { return ball_; }

    Cell rest() const { return rest_; }

    /// Returns the stops and the obstacle ahead of rest(), or nothing if that way is not allowed.
    std::optional<Reach> ahead(Direction way) const;

    /// Moves rest() to the next stop in that direction, and returns false if there is none.
    bool step(Direction way);

    /// Returns a copy that rests at the ball's home, if the ball is elsewhere and can stop there.
    std::optional<HeldBall> at_home() const;

    /// Returns the moves that letting go makes: none, one, or two if the ball turned at home.
    std::vector<Move> release() const;

    /// Returns the moves that end in a push this way. There must be something to push into.
    std::vector<Move> push(Direction way) const;

    /// Returns the one or two moves to `to`, which must be in the row or column of the ball's home.
    std::vector<Move> moves_to(MoveKind kind, Cell to) const;

private:
    /// Returns the cell from which the ball would set out this way: its own, or else its home.
    Cell start_cell(Direction way) const { return may_leave(ball_, way) ? ball_.cell : ball_.home; }

    const std::optional<Reach>& reach_from_start(Direction way) const {
        return reaches_[static_cast<std::size_t>(way)];
    }

    Ball ball_;
    Cell rest_;
    std::array<std::optional<Reach>, directions.size()> reaches_;
};

} // namespace chimp::ui
