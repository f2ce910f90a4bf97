#pragma once

#include "packed.hpp"

#include <optional>

namespace chimp::solve {

/// 0 along rows, 1 along columns. Code that indexes by axis needs no branch on it.
using Axis = unsigned;

inline constexpr std::array<Axis, 2> axes{0, 1};

/// From a spot to the next on the axis.
constexpr unsigned step(Axis axis) {
    return 1U << (4 * axis);
}

/// How far along its row, or its column, a spot is.
constexpr unsigned along(Spot spot, Axis axis) {
    return (spot >> (4 * axis)) % grid_side;
}

/// Which row, or which column, a spot is on.
constexpr unsigned across(Spot spot, Axis axis) {
    return along(spot, 1 - axis);
}

static_assert(step(1) == grid_side);

/// A set of spots, kept both row by row and column by column, one bit a spot.
class SpotSet {
public:
    void add(Spot spot) {
        for (const Axis axis : axes) {
            masks_[axis][across(spot, axis)] |= static_cast<std::uint16_t>(1U << along(spot, axis));
        }
    }

    /// The members on the row, or the column, of a spot.
    unsigned through(Spot spot, Axis axis) const { return masks_[axis][across(spot, axis)]; }

    bool contains(Spot spot) const { return (through(spot, 0) >> along(spot, 0) & 1U) != 0; }

private:
    std::array<std::array<std::uint16_t, grid_side>, axes.size()> masks_{};
};

/// The cells that a ball with a given home can ever be on, numbered by digits.
struct Cross {
    /// Division by `size` is a multiplication by this and a shift, exact for numbers below 2^28.
    std::uint64_t reciprocal = 0;
    static constexpr unsigned reciprocal_shift = 33;

    std::uint8_t size = 0;
    std::array<std::uint8_t, 2 * max_side - 1> spots{}; ///< By digit.
    std::array<std::uint8_t, 2 * max_side - 1> rails{}; ///< By digit: a bit for each open axis.
    std::array<std::array<std::uint8_t, grid_side>, axes.size()> digits{}; ///< By `along`.

    std::uint32_t divide(std::uint32_t number) const {
        return static_cast<std::uint32_t>(number * reciprocal >> reciprocal_shift);
    }
};

/// A board as tables for the mapper.
class Grid {
public:
    explicit Grid(const Board& board);

    const SpotSet& solid() const { return solid_; }
    const SpotSet& floor() const { return floor_; }
    const SpotSet& rings() const { return rings_; }
    int ring_count() const { return ring_count_; }

    Colour filter(Spot spot) const { return filter_colours_[spot]; }
    bool wants(Spot spot, Colour colour) const { return ring_colours_[spot] == colour; }

    const Cross& cross(PackedBall ball) const { return crosses_[ball.home()]; }
    Spot spot(PackedBall ball) const { return cross(ball).spots[ball.digit()]; }

    /// True for a ball that stands in a ring of its colour.
    bool fills(PackedBall ball) const { return ball && wants(spot(ball), ball.colour()); }

    /// Nothing for a position that no play can reach: a ball off its rail, or too many primaries.
    std::optional<Packed> pack(const Position& position) const;

private:
    Cross cross_around(Spot home) const;

    SpotSet solid_; ///< Walls and filters, and the wall around the board.
    SpotSet floor_;
    SpotSet rings_;
    int ring_count_ = 0;
    std::array<Colour, spot_count> filter_colours_{};
    std::array<Colour, spot_count> ring_colours_{};
    std::array<Cross, spot_count> crosses_{};
};

} // namespace chimp::solve
