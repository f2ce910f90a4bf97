#pragma once

#include "board/ball_pose.hpp"
#include "board/held_ball.hpp"

namespace chimp::ui {

/// Describes a drag that has carried on into the wall, filter or ball that blocks the held ball.
struct Overshoot {
    Cell target;
    Contact contact = Contact::wall;
    bool is_aimed = true; ///< The pointer is near enough to the ball's line to push.
};

/// Turns a drag, or presses of the arrow keys, into the motion and the moves of one held ball.
class Gesture {
public:
    /// `pointer` is where the ball was grabbed, in cells, and is empty if a key picked it up.
    Gesture(HeldBall hold, std::optional<Point> pointer, double now);

    const HeldBall& hold() const { return hold_; }
    bool by_pointer() const { return pointer_.has_value(); }

    /// Returns false until the pointer has moved further than a click would.
    bool dragged() const { return dragged_; }

    void drag(Point pointer, double now);

    /// Handles an arrow key. A fresh press can push, however soon it comes, but auto-repeat cannot.
    void step(Direction way, bool fresh, double now);

    void advance(double now);

    /// Returns the direction of the push, if a push has ended the hold.
    std::optional<Direction> pushed() const { return pushed_; }

    /// Reports a drag into an obstacle, even if the ball is still sliding towards it.
    std::optional<Overshoot> overshoot() const;

    /// Returns the moves that letting go now would play.
    std::vector<Move> moves() const;

    BallPose pose() const;

    /// Returns false while the ball is still seen travelling to its stop.
    bool resting() const { return !flying_; }

    /// Returns true while the pose can change without input, so that more frames are needed.
    bool moving() const;

private:
    float along(Point point) const { return horizontal_ ? point.x : point.y; }
    float across(Point point) const { return horizontal_ ? point.y : point.x; }
    Direction way_of(float sign) const;
    bool can_leave(Direction way) const;
    float drag_position() const;
    float drag_past_rest() const;
    float aim_error() const;
    float nudge_swing() const;
    Point destination() const;
    std::optional<Touch> touch() const;

    void drag_substep(Point to);
    void choose_line();
    void turn_if_intended();
    void update_rest();
    void time_push();

    HeldBall hold_;
    double now_;
    Point shown_;         ///< Where the ball is drawn.
    bool flying_ = false; ///< The ball has not yet caught up with destination().

    std::optional<Point> pointer_;
    Point grabbed_at_;
    bool dragged_ = false;
    bool horizontal_ = true;
    float grab_offset_ = 0;             ///< The pointer's offset from the ball, along its line.
    float sideways_ = 0;                ///< The pointer's recent motion across that line.
    std::optional<float> lagging_drag_; ///< The drag position, while the ball slides ahead on ice.

    std::optional<double> pressing_since_;
    std::optional<Direction> pushed_;
    std::optional<Direction> nudge_; ///< An arrow key that could not move the ball.
    double nudged_at_ = 0;
};

} // namespace chimp::ui
