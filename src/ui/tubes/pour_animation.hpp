#pragma once

#include "kit/cues.hpp"
#include "kit/environment.hpp"
#include "tubes/hop.hpp"

namespace chimp::ui {

/// The balls of one colour at the top of a tube, which the player has lifted ready to pour.
struct Lift {
    int tube = 0;
    std::optional<Point> dragged_to; ///< Where the top ball is, if it is being dragged.
};

/// Animates Ball Sort's balls. The board changes at once, and each ball then travels to its new
/// place from wherever it is drawn, so input never has to wait.
class PourAnimation {
public:
    PourAnimation(const Environment& env, Cues& cues, const sort::TubeBoard& board)
        : env_(env), cues_(cues), board_(board) {}

    /// Animates the change to this board, which may be any number of pours away, and ends any lift.
    void follow(const sort::TubeBoard& board);

    void lift(std::optional<Lift> lift);

    /// Plays the sounds that are due. If the layout has changed, the balls jump to their places.
    void advance(const Rack& rack);

    Seconds settles_at() const { return settles_at_; }

    /// Returns where the chimp should look: at the lifted ball, or else at the last one to land.
    std::optional<Point> point_of_interest() const;

    /// Adds the tubes and the balls, using the layout that was last given to advance().
    void show(View& view, const std::vector<int>& lit_tubes) const;

private:
    /// How a ball is moving to its place: by a hop between tubes, or else by a short glide.
    struct BallMotion {
        std::optional<Hop> hop;
        Point glides_from;
        Seconds glide_began = -never;

        Seconds lands_at() const { return hop ? hop->lands_at() : -never; }
    };

    /// A ball that a change of the board takes out of its place.
    struct MovedBall {
        int colour = 0;
        int tube = 0;
        int rank = 0; ///< The number of balls that leave its tube before it.
        Point seen;
    };

    BallMotion& motion(TubePlace place) { return motions_[place.tube][place.height]; }
    const BallMotion& motion(TubePlace place) const { return motions_[place.tube][place.height]; }

    bool skips_animation() const { return !rack_ || env_.settings.reduced_motion; }
    bool is_lifted(TubePlace place) const;
    Point resting_point(TubePlace place) const;
    Point seen_at(TubePlace place) const;
    std::vector<MovedBall> balls_moved_by(const sort::TubeBoard& board) const;
    Seconds start_hop(TubePlace place, const MovedBall& ball);
    void glide_top_run(int tube);
    SoftBall ball(View& view, TubePlace place) const;

    const Environment& env_;
    Cues& cues_;
    sort::TubeBoard board_;
    std::optional<Rack> rack_;
    std::optional<Lift> lift_;
    std::array<std::array<BallMotion, sort::max_capacity>, sort::max_tubes> motions_{};
    std::array<std::optional<Seconds>, sort::max_tubes> completed_at_{};
    std::vector<std::pair<Seconds, Sound>> sounds_;
    Seconds settles_at_ = -never;
    TubePlace last_to_land_;
};

} // namespace chimp::ui
