#pragma once

#include "packed_board.hpp"

#include <span>

namespace chimp::solve {

/// A ball of which the cell is known, but perhaps not the colour or the home. The default value
/// means no ball.
class PatternBall {
public:
    static constexpr Colour any_colour = Colour::none;

    /// A home is a cell, or one of the vaguer values below. Those are cells of the outer wall.
    static constexpr PackedCell any_home = axes.size();
    static constexpr PackedCell home_in_line(Axis axis) { return axis; }

    constexpr PatternBall() = default;
    constexpr PatternBall(PackedCell cell, Colour colour, PackedCell home = any_home)
        : word_(cell << 16U | bits(colour) << 8U | home) {}

    constexpr std::uint32_t word() const { return word_; }
    constexpr PackedCell cell() const { return word_ >> 16U; }
    constexpr Colour colour() const { return static_cast<Colour>(word_ >> 8U & 0xFFU); }
    constexpr PackedCell home() const { return word_ & 0xFFU; }
    constexpr bool has_exact_home() const { return home() > any_home; }

    constexpr bool may_be_at_home() const { return !has_exact_home() || home() == cell(); }

    /// Returns true if the home is certainly in the ball's row (axis 0) or column (axis 1).
    constexpr bool has_home_in_line(Axis axis) const {
        return has_exact_home() ? across(home(), axis) == across(cell(), axis)
                                : home() == home_in_line(axis);
    }

    /// Returns what follows about the home if the ball came along this axis, or nothing if it
    /// cannot have done so.
    constexpr std::optional<PackedCell> home_if_moved_along(Axis axis) const {
        if (has_home_in_line(axis)) {
            return home();
        }
        if (home() == any_home) {
            return home_in_line(axis);
        }
        return has_exact_home() ? std::nullopt : std::optional(cell());
    }

    /// Calls `visit` with this ball, and with each one that says less about its colour or its home.
    template <class Visit>
    constexpr void for_each_generalisation(Visit visit) const {
        const auto visit_home = [&](PackedCell home) {
            visit(PatternBall(cell(), any_colour, home));
            if (colour() != any_colour) {
                visit(PatternBall(cell(), colour(), home));
            }
        };
        visit_home(any_home);
        for (const Axis axis : axes) {
            if (has_home_in_line(axis)) {
                visit_home(home_in_line(axis));
            }
        }
        if (has_exact_home()) {
            visit_home(home());
        }
    }

    constexpr explicit operator bool() const { return word_ != 0; }
    friend constexpr bool operator==(PatternBall, PatternBall) = default;
    friend constexpr bool operator<(PatternBall a, PatternBall b) { return a.word_ < b.word_; }

private:
    std::uint32_t word_ = 0;
};

/// Some of the balls of a position, in the order of their cells. A position matches a pattern if it
/// has those balls, whatever others it has.
class Pattern {
public:
    Pattern() = default;

    /// Makes the pattern that says everything about a position.
    Pattern(const PackedBoard& board, const Packed& balls) {
        for (const PackedBall ball : std::span(balls).first(count_of(balls))) {
            add({board.cell(ball), ball.colour(), ball.home()});
        }
    }

    std::span<const PatternBall> balls() const { return {balls_.data(), size_}; }

    /// Mixes the colours of all the balls.
    Colour palette() const {
        Colour all = Colour::none;
        for (const PatternBall ball : balls()) {
            all = mix(all, ball.colour());
        }
        return all;
    }

    /// The result is empty if the pattern has no ball on the cell.
    PatternBall at(PackedCell cell) const {
        for (const PatternBall ball : balls()) {
            if (ball.cell() == cell) {
                return ball;
            }
        }
        return {};
    }

    void add(PatternBall ball) {
        std::size_t i = size_++;
        for (; i > 0 && balls_[i - 1].cell() > ball.cell(); --i) {
            balls_[i] = balls_[i - 1];
        }
        balls_[i] = ball;
    }

    Pattern with(PatternBall ball) const {
        Pattern more = *this;
        more.add(ball);
        return more;
    }

    Pattern without(PatternBall ball) const {
        Pattern rest;
        for (const PatternBall kept : balls()) {
            if (kept != ball) {
                rest.balls_[rest.size_++] = kept;
            }
        }
        return rest;
    }

private:
    /// Undoing a move can add one ball too many, before the pattern is found to be impossible.
    std::array<PatternBall, max_primaries + 1> balls_{};
    std::uint32_t size_ = 0;
};

} // namespace chimp::solve
