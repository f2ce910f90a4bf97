#pragma once

#include "relaxation.hpp"

namespace chimp::solve {

/// Every colour and home that a ball could come to have, supposing that pushes used up no balls.
class PossibleBalls {
public:
    PossibleBalls(const Relaxation& game, const Packed& start);

    /// Each ball is listed at its home, and comes after the balls from which it is made.
    const std::vector<PackedBall>& all() const { return balls_; }

    /// Calls `visit` with each colour that could mix with another on the ball's home to make it.
    template <class Visit>
    void for_each_parent(PackedBall ball, Visit visit) const {
        const std::uint32_t visitors = visitors_[ball.home()];
        for_each_bit(visitors, [&](unsigned bit) {
            const auto parent = static_cast<Colour>(bit);
            const Colour other = without(ball.colour(), parent);
            if (holds(ball.colour(), parent) && (visitors >> bits(other) & 1U) != 0 &&
                game_.may_mix(parent, other)) {
                visit(parent);
            }
        });
    }

private:
    /// For each cell, a mask with one bit for each colour.
    using ColoursByCell = std::array<std::uint32_t, packed_cell_count>;
    static_assert(colours.size() < 32);

    static bool mark(ColoursByCell& marks, PackedCell cell, Colour colour);
    void add(PackedBall ball);
    void add_pushes(PackedBall ball);

    const Relaxation& game_;
    std::vector<PackedBall> balls_;
    ColoursByCell homes_{};
    ColoursByCell visitors_{};
};

} // namespace chimp::solve
