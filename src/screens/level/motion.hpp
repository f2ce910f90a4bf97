#pragma once

#include "context.hpp"
#include "level/board_art.hpp"

#include "chimp/rules/move.hpp"

namespace chimp::screens {

/// The animation and the sounds that follow from moves. The attempt has always changed already;
/// this only catches up, and finish() cuts it short.
class Motion {
public:
    Motion(Context& context, const Board& board) : context_(context), board_(board) {}

    /// Shows the whole move, setting out from where the ball is seen.
    void make(const Position& before, Move move, play::Spot from);

    /// Shows only the end of a push that the hand has pressed through.
    void pop(const Position& before, Move move);

    /// Shows a ball sliding back to its cell in this position.
    void return_ball(const Position& position, Ball ball, play::Spot from);

    void take_back(const Position& before, Move move);

    /// Shakes each ball that was not there before.
    void jump(const Position& from, const Position& to);

    void advance();
    void finish();

    Seconds settles_at() const;

    /// The position as it is seen, which is an earlier one while a move is being shown.
    Scene scene(View& view, const Position& position, Grid grid) const;
    std::optional<play::Pose> pose() const;
    void add_droplets(View& view, Grid grid) const;

private:
    struct Flight {
        Position shown;
        Ball ball;
        play::Spot from;
        play::Spot to;
        std::optional<Move> move; ///< What lands, if it is not just a ball going back.
        std::optional<play::Touch> touch;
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
    void settle(Ball ball, Shake shake);

    Context& context_;
    const Board& board_;
    std::optional<Flight> flight_;
    std::vector<Shake> shakes_;
};

} // namespace chimp::screens
