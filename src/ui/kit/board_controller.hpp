#pragma once

#include "kit/cues.hpp"
#include "kit/environment.hpp"

#include "chimp/session/session.hpp"

#include <concepts>

namespace chimp::ui {

struct Speech {
    std::string title;
    std::string text;

    bool empty() const { return title.empty() && text.empty(); }
};

/// What the play screen needs to know about the board's animation and input.
struct Activity {
    Seconds settles_at = 0;  ///< The time at which the last move's animation ends.
    std::optional<Point> at; ///< Where the chimp should look.
    Speech remark;           ///< This explains a refused move, and is usually empty.
    Point strain; ///< The direction in which a ball is being pressed, with a length of up to 1.
    Seconds made_mud_at = -never;
};

/// True if the position is a dead end and the player has dead-end warnings on.
inline bool shows_dead_end(const Environment& env, const session::AttemptStatus& status) {
    return env.settings.dead_end_warnings && status.now.lost;
}

/// One game's board on the play screen. It turns input into legal moves, which the session then
/// plays, and it animates each change. `box` has the size that size_within() returned.
template <class Controller, class Game = typename Controller::Game,
          class Moves = std::vector<typename Game::Move>>
concept BoardController = requires(Controller board, const Controller fixed, View& view, Rect box,
                                   const session::Session<Game>& session) {
    { board.point(Pointer{}, box) } -> std::same_as<Moves>;
    { board.steer(Command{}, box) } -> std::same_as<Moves>; // This takes the navigation actions.
    { board.advance(box) } -> std::same_as<Moves>;          // A held push completes after a delay.
    board.follow(session::Change<Game>{});
    { board.drop_hold() } -> std::same_as<bool>; // This cancels a drag, if there is one.
    { board.back_out() } -> std::same_as<bool>;  // This is true if it used the back key.
    board.demonstrate(true); // With true, a ghost hand shows a player who pauses how to drag.
    { fixed.activity(box) } -> std::same_as<Activity>;
    { fixed.size_within(Size{}) } -> std::same_as<Size>;
    fixed.show(view, box, session);
};

} // namespace chimp::ui
