#pragma once

#include "pattern.hpp"

// This file repeats the rules of moving, backwards. Tests check that it misses no move.

namespace chimp::solve {

/// One way in which a move can have given a ball of a pattern. Every ball but `mover` may be empty.
struct UndoneMove {
    PatternBall mover;    ///< The ball that moved, as it was before.
    unsigned forward = 0; ///< What each step of the move adds to a packed cell.
    PatternBall met;      ///< The ball that it mixed with.
    PatternBall stopper;  ///< The ball that stopped it on ice, if the pattern has none there.
    PatternBall born;     ///< What came out of a filter, if the pattern has only the remainder.

    /// Returns the ball besides the mover that the pattern must gain, if there is one.
    PatternBall helper() const { return met ? met : stopper; }
};

/// Undoes the last move of one ball of a pattern, in every way that the rules allow. Only the balls
/// of the pattern can be in the way, but it gains a ball wherever a mix or a stop on ice needs one.
template <class Visit>
class Regression {
public:
    /// `visit` is called with each UndoneMove, and the balls of the pattern that it leaves alone.
    /// `palette` must hold the colour of every ball.
    Regression(const PackedBoard& board, Colour palette, const Pattern& pattern, PatternBall ball,
               Visit& visit)
        : board_(board), palette_(palette), others_(pattern.without(ball)), ball_(ball),
          visit_(visit) {}

    void run() {
        for (const Axis axis : axes) {
            for (const unsigned forward : {step(axis), 0 - step(axis)}) {
                if (const std::optional<PackedCell> home = ball_.home_if_moved_along(axis)) {
                    undo_roll(forward, *home);
                    undo_remainder(forward, *home);
                }
                if (ball_.may_be_at_home()) {
                    undo_mix(forward, axis);
                    undo_filtering(forward, axis);
                }
            }
        }
    }

private:
    bool is_free(PackedCell cell) const {
        return !board_.solid().contains(cell) && !others_.at(cell);
    }

    template <class Call>
    static void for_each_part(Colour colour, Call call) {
        for (unsigned part = bits(colour); part != 0; part = (part - 1) & bits(colour)) {
            call(static_cast<Colour>(part));
        }
    }

    template <class Call>
    void for_each_colour_of(PatternBall ball, Call call) const {
        if (ball.colour() == PatternBall::any_colour) {
            for_each_part(palette_, call);
        } else {
            call(ball.colour());
        }
    }

    /// Visits the move once for each cell that it can have started on, from the mover's backwards.
    void visit_starts(UndoneMove move, const Pattern& unmoved) {
        do {
            visit_(move, unmoved);
            move.mover = {move.mover.cell() - move.forward, move.mover.colour(), move.mover.home()};
        } while (is_free(move.mover.cell()));
    }

    void undo_roll(unsigned forward, PackedCell home) {
        const PackedCell next = ball_.cell() + forward;
        const bool needs_stopper = !board_.floor().contains(ball_.cell()) && is_free(next);
        if (is_free(ball_.cell() - forward)) {
            visit_starts({.mover = {ball_.cell() - forward, ball_.colour(), home},
                          .forward = forward,
                          .stopper = needs_stopper ? PatternBall(next, PatternBall::any_colour)
                                                   : PatternBall()},
                         others_);
        }
    }

    void undo_mix(unsigned forward, Axis axis) {
        const PackedCell before = ball_.cell() - forward;
        if (!is_free(before)) {
            return;
        }
        for_each_colour_of(ball_, [&](Colour whole) {
            for_each_part(whole, [&](Colour moved) {
                if (moved != whole && can_mix(moved, without(whole, moved))) {
                    visit_starts({.mover = {before, moved, PatternBall::home_in_line(axis)},
                                  .forward = forward,
                                  .met = {ball_.cell(), without(whole, moved)}},
                                 others_);
                }
            });
        });
    }

    /// The ball came out of a filter. The pattern may have the remainder too.
    void undo_filtering(unsigned forward, Axis axis) {
        const Colour primary = board_.filter(ball_.cell() - forward);
        const PackedCell before = ball_.cell() - 2 * forward;
        if (!is_on_a_ball(primary) || !holds(primary, ball_.colour()) ||
            board_.solid().contains(before)) {
            return;
        }
        const PatternBall rest = others_.at(before);
        if (!rest) {
            for_each_part(palette_, [&](Colour whole) {
                if (holds(whole, primary)) {
                    visit_starts({{before, whole, PatternBall::home_in_line(axis)}, forward},
                                 others_);
                }
            });
        } else if (const std::optional<PackedCell> home = rest.home_if_moved_along(axis)) {
            undo_split({{before, rest.colour(), *home}, forward}, primary, others_.without(rest));
        }
    }

    /// The ball stayed behind at a filter, and the pattern does not have what came out.
    void undo_remainder(unsigned forward, PackedCell home) {
        const Colour primary = board_.filter(ball_.cell() + forward);
        const PackedCell beyond = ball_.cell() + 2 * forward;
        if (is_on_a_ball(primary) && is_free(beyond)) {
            undo_split({.mover = {ball_.cell(), ball_.colour(), home},
                        .forward = forward,
                        .born = {beyond, primary, beyond}},
                       primary, others_);
        }
    }

    /// Visits the move with the primary given back to its mover, which is given as the remainder.
    void undo_split(UndoneMove move, Colour primary, const Pattern& unmoved) {
        const PatternBall rest = move.mover;
        for_each_colour_of(rest, [&](Colour colour) {
            if (!holds(colour, primary)) {
                move.mover = {rest.cell(), mix(colour, primary), rest.home()};
                visit_starts(move, unmoved);
            }
        });
    }

    bool is_on_a_ball(Colour primary) const { return shared(palette_, primary) != Colour::none; }

    const PackedBoard& board_;
    Colour palette_;
    Pattern others_;
    PatternBall ball_;
    Visit& visit_;
};

template <class Visit>
void for_each_undone_move(const PackedBoard& board, Colour palette, const Pattern& pattern,
                          Visit visit) {
    for (const PatternBall ball : pattern.balls()) {
        Regression(board, palette, pattern, ball, visit).run();
    }
}

} // namespace chimp::solve
