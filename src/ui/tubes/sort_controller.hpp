#pragma once

#include "kit/board_controller.hpp"
#include "tubes/pour_animation.hpp"

namespace chimp::ui {

/// Ball Sort's BoardController. Input is judged against the real board, never the animated one.
class SortController {
public:
    using Game = session::SortGame;

    SortController(const Environment& env, Cues& cues, const session::SortAttempt& attempt);

    std::vector<sort::Pour> point(const Pointer& pointer, Rect box);
    std::vector<sort::Pour> steer(Command command, Rect box);
    std::vector<sort::Pour> advance(Rect box);
    void follow(const session::Change<Game>& change);
    bool drop_hold();
    bool back_out() { return drop_hold(); }
    static void demonstrate(bool /*on*/) {}
    Activity activity(Rect box) const;
    Size size_within(Size room) const;
    void show(View& view, Rect box, const session::Session<Game>& session) const;

private:
    struct TubePress {
        Point at;
        bool lifted = false; ///< The balls were lifted by this press, not by an earlier one.
    };

    Rack rack_in(Rect box) const { return {box, board_, 80 * env_.scale()}; }
    std::vector<sort::Pour> moves_of(std::optional<sort::Pour> pour);
    std::vector<int> lit_tubes() const;

    /// Each of these returns the legal pour that the input makes, if it makes one.
    std::optional<sort::Pour> press(const Pointer& pointer);
    std::optional<sort::Pour> release();
    std::optional<sort::Pour> tap(int tube);
    std::optional<sort::Pour> try_pour(int to);

    /// Forgets the lifted balls without a sound, and returns true if there were any.
    bool let_go();
    void put_back();

    const Environment& env_;
    Cues& cues_;
    sort::TubeBoard board_; ///< A copy of the session's current board.
    std::optional<Lift> lift_;
    std::optional<TubePress> press_; ///< The press that is holding the lifted balls.
    int cursor_ = 0;                 ///< The tube that has the keyboard or pad focus.
    std::optional<int> hovered_;
    std::optional<sort::PourError> refusal_; ///< Why the last pour was refused, if it was.
    PourAnimation animation_;
};

} // namespace chimp::ui
