#pragma once

#include "board/ball_input.hpp"
#include "board/demonstration.hpp"
#include "board/hold_feedback.hpp"
#include "board/move_animation.hpp"

namespace chimp::ui {

/// The BoardController of the colour-mixing game: it turns input into moves, and draws the board.
class LevelController {
public:
    using Game = session::LevelGame;

    LevelController(const Environment& env, Cues& cues, const session::LevelAttempt& attempt);
    LevelController(const LevelController&) = delete;
    LevelController& operator=(const LevelController&) = delete;

    std::vector<Move> point(const Pointer& pointer, Rect box);
    std::vector<Move> steer(Command command, Rect box);
    std::vector<Move> advance(Rect box);
    void follow(const session::Change<Game>& change);
    bool drop_hold();
    bool back_out() { return drop_hold() || input_.clear_choice(); }
    void demonstrate(bool on) { demonstration_.set_enabled(on); }
    Activity activity(Rect box) const;
    Size size_within(Size room) const { return tray_size(board_, room, 132 * env_.scale()); }
    void show(View& view, Rect box, const session::Session<Game>& session) const;

private:
    std::vector<Move> moves_of(std::optional<Release> release);
    void show_move(const Position& before, Move move);
    SeenPosition seen_in(View& view, Grid grid) const;
    BoardFacts facts(Grid grid) const;

    const Environment& env_;
    Board board_;
    Position position_; ///< A copy of the session's current position.
    BallInput input_;
    MoveAnimation animation_;
    HoldFeedback feedback_;
    Demonstration demonstration_;
    std::optional<Release> released_; ///< This is kept until the session has played its moves.
    Seconds made_mud_at_ = -never;
};

} // namespace chimp::ui
