#pragma once

#include "board/gesture.hpp"
#include "board/move_markers.hpp"
#include "kit/cues.hpp"
#include "kit/environment.hpp"

namespace chimp::ui {

/// The result of letting go of a ball, or of clicking one of its move markers.
struct Release {
    std::vector<Move> moves; ///< This is empty if the ball only goes back to its cell.
    Ball ball;
    Point seen_at;               ///< Where the ball was drawn, in cells.
    bool push_was_shown = false; ///< The drag itself showed the push, so only its end is left.
    std::optional<Overshoot> overshoot; ///< The obstacle that the pointer had run into.
};

/// Tracks which ball the player has chosen or is holding, by pointer, keys or pad. It only proposes
/// moves, and leaves playing them to the caller.
class BallInput {
public:
    BallInput(const Environment& env, Cues& cues, const Board& board, const Position& position)
        : env_(env), cues_(cues), board_(board), position_(position) {}

    std::optional<Release> point(const Pointer& pointer, Grid grid);
    std::optional<Release> steer(Command command);
    std::optional<Release> advance();

    /// Lets go of the held ball without making a move.
    std::optional<Release> drop();

    /// Forgets any held ball. The keyboard focus moves to the ball on the given cell.
    void position_changed(std::optional<Cell> ball);

    /// Deselects a ball that was chosen by a click, and returns true if there was one.
    bool clear_choice();

    const std::optional<Gesture>& gesture() const { return gesture_; }

    /// Returns the cell of the ball that was clicked, or that has the keyboard focus.
    std::optional<Cell> chosen() const;

    /// These describe where the held ball can go or, if none is held, where the chosen one can.
    std::optional<HeldBall> hold() const;
    std::vector<MoveOption> options() const;

    std::optional<Move> hovered(Grid grid) const;
    bool is_over_ball(Grid grid) const;

    /// Picks the ball whose colour is named: the one held, else pointed at, else chosen.
    std::optional<Ball> ball_to_name(Grid grid) const;

private:
    void pick_up(Cell cell, std::optional<Point> pointer);
    Release put_down();
    std::optional<Release> pointer_up(Point at, Grid grid);
    void move_focus(Action action);

    const Environment& env_;
    Cues& cues_;
    const Board& board_;
    const Position& position_;
    std::optional<Gesture> gesture_;
    std::optional<Cell> chosen_;
    std::optional<Move> pressed_marker_; ///< The move whose marker is being pressed.
    std::optional<Point> pointer_;
};

} // namespace chimp::ui
