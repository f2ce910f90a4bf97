#pragma once

#include "board/board_art.hpp"

#include "board/held_ball.hpp"

// Markers show where a held or chosen ball can stop, and what it can be pushed into.

namespace chimp::ui {

struct MoveOption {
    Move move;                    ///< It starts where the ball rests, or else at its home.
    Colour colour = Colour::none; ///< The colour of the ball, or of the one that a push makes.
    bool round_corner = false;    ///< The ball must first roll home and turn there.
};

std::vector<MoveOption> options_of(const Board& board, const Position& position,
                                   const HeldBall& hold);

/// Returns the move that a click at `point` plays. A click on another ball never mixes with it.
std::optional<Move> option_at(const std::vector<MoveOption>& options, const Board& board, Grid grid,
                              Point point);

/// Adds the ball's home, its stops and the lines through them. Call this before add_balls().
void add_stops(View& view, const SeenPosition& seen, const HeldBall& hold,
               const std::vector<MoveOption>& options, std::optional<Move> hovered);

/// Adds push markers, except one that the held ball has reached. Call this after add_balls().
void add_pushes(View& view, const SeenPosition& seen, const std::vector<MoveOption>& options,
                std::optional<Move> hovered);

/// Adds an arrow that shows a move, as a hint does.
void add_arrow(View& view, Grid grid, Move move, Colour colour);

} // namespace chimp::ui
