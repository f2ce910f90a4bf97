#pragma once

#include "board/board_art.hpp"
#include "kit/cues.hpp"
#include "kit/environment.hpp"

#include "chimp/rules/move.hpp"

namespace chimp::ui {

/// Animates moves and plays their sounds. The session has always made the move already, so the
/// animation only catches up, and finish() can safely cut it short.
class MoveAnimation {
public:
    MoveAnimation(const Environment& env, Cues& cues, const Board& board)
        : env_(env), cues_(cues), board_(board) {}

    /// Shows the whole move, starting from the point where the ball is now drawn.
    void show_move(const Position& before, Move move, Point from);

    /// Shows only the end of a push, because the player's drag has shown the rest.
    void show_push_end(const Position& before, Move move);

    /// Shows a ball sliding back to its cell in this position.
    void return_ball(const Position& position, Ball ball, Point from);

    void show_undo(const Position& before, Move move);

    /// Switches to another position at once, and shakes each ball that has changed.
    void jump_to(const Position& from, const Position& to);

    void advance();
    void finish();

    Seconds settles_at() const;

    /// Returns what to draw, which is the position before the move while one is being animated.
    SeenPosition seen_in(View& view, const Position& position, Grid grid) const;
    std::optional<BallPose> pose() const;
    void add_droplets(View& view, Grid grid) const;

private:
    struct Flight {
        Position shown;
        Ball ball;
        Point from;
        Point to;
        std::optional<Move> move; ///< This is empty if the ball is only going back to its cell.
        std::optional<Touch> touch;
        Point corner; ///< Where the ball turns, or `from` if it goes straight.
        Seconds began = 0;
        Seconds travel = 0;
        Seconds press = 0;
    };

    struct Shake {
        Cell cell;
        bool horizontal = true;
        float strength = 0;
        bool glows = false;
        Colour droplets = Colour::none;
        Seconds began = 0;
    };

    void launch(Flight flight);
    void land(const Position& before, Move move);
    void start_shake(Ball ball, Shake shake);

    const Environment& env_;
    Cues& cues_;
    const Board& board_;
    std::optional<Flight> flight_;
    std::vector<Shake> shakes_;
};

} // namespace chimp::ui
