#include "possible_balls.hpp"

#include <utility>

namespace chimp::solve {

PossibleBalls::PossibleBalls(const Relaxation& game, const Packed& start) : game_(game) {
    for (const PackedBall ball : start) {
        add(ball);
    }
    for (std::size_t done = 0; done < balls_.size();) {
        add_pushes(balls_[done++]);
    }
}

/// Marks the colour on the cell, and returns false if it was marked already.
bool PossibleBalls::mark(ColoursByCell& marks, PackedCell cell, Colour colour) {
    const std::uint32_t bit = 1U << bits(colour);
    return (std::exchange(marks[cell], marks[cell] | bit) & bit) == 0;
}

void PossibleBalls::add(PackedBall ball) {
    if (ball && mark(homes_, ball.home(), ball.colour())) {
        balls_.push_back(ball.at(0));
    }
}

void PossibleBalls::add_pushes(PackedBall ball) {
    const Colour colour = ball.colour();
    const Cross& cross = game_.board().cross(ball);
    for (unsigned digit = 0; digit < cross.size; ++digit) {
        if (const PackedCell cell = cross.cells[digit]; mark(visitors_, cell, colour)) {
            for_each_bit(visitors_[cell], [&](unsigned bit) {
                if (const auto other = static_cast<Colour>(bit); game_.may_mix(colour, other)) {
                    add({cell, mix(colour, other)});
                }
            });
        }
    }
    for (const ReachableFilter filter : game_.filters(ball.home())) {
        if (const std::optional<PackedMove> push = game_.filtered(ball, filter)) {
            add(push->born);
            add(push->rested);
        }
    }
}

} // namespace chimp::solve
