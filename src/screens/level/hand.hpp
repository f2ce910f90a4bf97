#pragma once

#include "context.hpp"
#include "level/options.hpp"

#include "chimp/play/grip.hpp"
#include "chimp/play/level_attempt.hpp"

namespace chimp::screens {

/// A hold, or a click on a marker, that has come to its end.
struct Release {
    std::vector<Move> moves; ///< None if the ball only goes back to its cell.
    Ball ball;
    play::Spot seen_at;
    bool pressed_through = false; ///< The player has already seen the push happen.
};

/// Which ball the player has chosen or is holding, by pointer, keys or pad. It plays nothing
/// itself.
class Hand {
public:
    Hand(Context& context, const play::LevelAttempt& attempt)
        : context_(context), attempt_(attempt) {}

    std::optional<Release> point(const Pointer& pointer, Grid grid);
    std::optional<Release> steer(Command command);
    std::optional<Release> advance();

    /// Ends the hold with no move.
    std::optional<Release> drop();

    /// The position has changed; keys go on from this ball, if it is given.
    void moved(std::optional<Cell> ball);

    /// Forgets a ball that was chosen by a click. True if there was one.
    bool unchoose();

    const std::optional<play::Grip>& grip() const { return grip_; }

    /// The ball that was clicked, or that has the focus.
    std::optional<Cell> chosen() const;

    /// Of the held ball, or else of the chosen one.
    std::optional<play::Hold> hold() const;
    std::vector<Option> options() const;

    std::optional<Move> hovered(Grid grid) const;
    bool is_over_ball(Grid grid) const;

private:
    const Board& board() const { return attempt_.rules().puzzle.board; }
    void pick_up(Cell cell, std::optional<play::Spot> pointer);
    Release put_down();
    std::optional<Release> pointer_up(Point at, Grid grid);
    void choose(Action action);

    Context& context_;
    const play::LevelAttempt& attempt_;
    std::optional<play::Grip> grip_;
    std::optional<Cell> chosen_;
    std::optional<Move> pressed_; ///< The marker under a press.
    std::optional<Point> pointer_;
};

} // namespace chimp::screens
