#pragma once

#include "context.hpp"
#include "sort/hop.hpp"

namespace chimp::screens {

/// The top run of a tube, lifted.
struct Lift {
    int tube = 0;
    std::optional<Point> dragged_to; ///< Where its top ball is held, if not over the tube.
};

/// Where the balls are seen. The board changes at once; each ball then travels to its new seat from
/// wherever it happens to be, so input never has to wait.
class Flights {
public:
    Flights(Context& context, const sort::Board& board) : context_(context), board_(board) {}

    /// A rack other than the last one ends all motion.
    void stand_in(const Rack& rack);
    const std::optional<Rack>& rack() const { return rack_; }

    /// The board has become this, by a pour or by any number of them. The lift is over.
    void follow(const sort::Board& board);

    void lift(std::optional<Lift> lift);

    /// Plays the sounds that are due.
    void advance();

    /// When the last ball lands.
    Seconds settles_at() const { return settles_at_; }

    /// The ball that is held, or else the one that will land last, while it flies.
    std::optional<Point> action_at() const;

    /// Adds the tubes and the balls. Call stand_in() first.
    void show(View& view, const std::vector<int>& lit_tubes) const;

private:
    struct Seat {
        int tube = 0;
        int height = 0;
    };

    /// How a ball gets to where it belongs: by a hop, or else by a short glide.
    struct Motion {
        std::optional<Hop> hop;
        Point glides_from;
        Seconds glide_began = -never;

        Seconds lands() const { return hop ? hop->lands() : -never; }
    };

    /// A ball that has lost its seat.
    struct Stray {
        int colour = 0;
        int tube = 0;
        int rank = 0; ///< How many leave its tube before it.
        Point seen;
    };

    Motion& motion(Seat seat) { return motions_[seat.tube][seat.height]; }
    const Motion& motion(Seat seat) const { return motions_[seat.tube][seat.height]; }

    bool is_still() const { return !rack_ || context_.settings().reduced_motion; }
    bool is_lifted(Seat seat) const;
    Point rest_of(Seat seat) const;
    Point seen_at(Seat seat) const;
    std::vector<Stray> strays_for(const sort::Board& board) const;
    Seconds throw_into(Seat seat, const Stray& stray);
    void glide_top_run(int tube);
    SoftBall ball(View& view, Seat seat) const;

    Context& context_;
    sort::Board board_;
    std::optional<Rack> rack_;
    std::optional<Lift> lift_;
    std::array<std::array<Motion, sort::max_capacity>, sort::max_tubes> motions_{};
    std::array<std::optional<Seconds>, sort::max_tubes> completed_at_{};
    std::vector<std::pair<Seconds, Sound>> sounds_;
    Seconds settles_at_ = -never;
    Seat last_to_land_;
};

} // namespace chimp::screens
