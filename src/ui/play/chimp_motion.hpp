#pragma once

#include "kit/board_controller.hpp"
#include "kit/chimp_animation.hpp"

namespace chimp::ui {

/// A direction that follows its target, overshoots a little and settles.
class SprungDirection {
public:
    explicit SprungDirection(Seconds settles_in) : settles_in_(settles_in) {}

    /// Returns true if the target has changed.
    bool aim(Point target, Seconds now);

    /// Asks for more frames until it has settled.
    Point shown(Page& page) const;

private:
    Point at(Seconds now) const;

    Seconds settles_in_;
    Point from_;
    Point target_;
    Seconds aimed_at_ = -never;
};

/// Moves the play screen's chimp: he watches the ball, leans into a push, winces at mud, cheers and
/// dozes. It is never told how good a move was, so he cannot give that away.
class ChimpMotion {
public:
    explicit ChimpMotion(const Environment& env) : env_(env), busy_until_(env.now) {}

    void advance(Mood mood, const Activity& activity, Rect box);

    /// Adds the chimp, given his box, his mood and what he points at. A cheer begins at `cheered`.
    void show(Page& page, Chimp chimp, Antic cheer, Seconds cheered) const;

private:
    void keep_busy();
    void change_mood(Mood mood);
    Seconds left_alone_at() const;

    const Environment& env_;
    SprungDirection gaze_{0.25};
    SprungDirection lean_{0.45};
    std::optional<Mood> mood_;
    Mood last_mood_ = Mood::calm;
    Seconds mood_changed_at_ = -never;
    Seconds made_mud_at_ = -never;
    Seconds busy_from_ = -never;
    Seconds busy_until_;
};

} // namespace chimp::ui
