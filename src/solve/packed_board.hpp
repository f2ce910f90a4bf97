#pragma once

#include "packed.hpp"

#include <optional>

namespace chimp::solve {

/// Axis 0 runs along rows and axis 1 along columns. It is a number so that it can index arrays.
using Axis = unsigned;

inline constexpr std::array<Axis, 2> axes{0, 1};

/// Returns the difference between neighbouring packed cells on the axis.
constexpr unsigned step(Axis axis) {
    return 1U << (4 * axis);
}

/// Returns a cell's coordinate along the axis: its column for axis 0, and its row for axis 1.
constexpr unsigned along(PackedCell cell, Axis axis) {
    return (cell >> (4 * axis)) % packed_side;
}

/// Returns a cell's other coordinate: its row for axis 0, and its column for axis 1.
constexpr unsigned across(PackedCell cell, Axis axis) {
    return along(cell, 1 - axis);
}

static_assert(step(1) == packed_side);

/// A set of cells as a bitboard, stored both row by row and column by column.
class CellSet {
public:
    void add(PackedCell cell) {
        for (const Axis axis : axes) {
            masks_[axis][across(cell, axis)] |= static_cast<std::uint16_t>(1U << along(cell, axis));
        }
    }

    /// Returns a bit mask of the members in the cell's row (axis 0) or column (axis 1).
    unsigned through(PackedCell cell, Axis axis) const { return masks_[axis][across(cell, axis)]; }

    bool contains(PackedCell cell) const { return (through(cell, 0) >> along(cell, 0) & 1U) != 0; }

private:
    std::array<std::array<std::uint16_t, packed_side>, axes.size()> masks_{};
};

/// The open cells in line with one home, which are all that its ball can ever reach. A cell's index
/// in the cross is called its "digit".
struct Cross {
    /// Multiplying by this and shifting divides by `size`, exactly for all numbers below 2^28.
    std::uint64_t reciprocal = 0;
    static constexpr unsigned reciprocal_shift = 33;

    std::uint8_t size = 0;
    std::array<std::uint8_t, 2 * max_side - 1> cells{}; ///< The cell for each digit.
    std::array<std::uint8_t, 2 * max_side - 1> rails{}; ///< For each digit, a mask of usable axes.
    std::array<std::array<std::uint8_t, packed_side>, axes.size()>
        digits{}; ///< Inverse of `cells`.

    /// Returns nothing for a cell that is not on the cross.
    std::optional<unsigned> digit_of(PackedCell cell) const {
        const Axis axis = across(cell, 0) == across(cells[0], 0) ? 0 : 1;
        const unsigned digit = digits[axis][along(cell, axis)];
        return cells[digit] == cell ? std::optional(digit) : std::nullopt;
    }

    std::uint32_t divide(std::uint32_t number) const {
        return static_cast<std::uint32_t>(number * reciprocal >> reciprocal_shift);
    }
};

/// A board converted into look-up tables for the searches.
class PackedBoard {
public:
    explicit PackedBoard(const Board& board);

    const CellSet& solid() const { return solid_; }
    const CellSet& floor() const { return floor_; }
    const CellSet& rings() const { return rings_; }
    int ring_count() const { return ring_count_; }

    Colour filter(PackedCell cell) const { return filter_colours_[cell]; }
    Colour ring(PackedCell cell) const { return ring_colours_[cell]; }
    bool wants(PackedCell cell, Colour colour) const { return ring_colours_[cell] == colour; }

    const Cross& cross(PackedCell home) const { return crosses_[home]; }
    const Cross& cross(PackedBall ball) const { return cross(ball.home()); }
    PackedCell cell(PackedBall ball) const { return cross(ball).cells[ball.digit()]; }

    /// Returns true if the ball stands in a ring of its own colour.
    bool fills(PackedBall ball) const { return ball && wants(cell(ball), ball.colour()); }

    /// Returns nothing for an impossible position, with a ball off its rail or too many primaries.
    std::optional<Packed> pack(const Position& position) const;

private:
    Cross cross_around(PackedCell home) const;

    CellSet solid_; ///< Walls and filters, and the wall around the board.
    CellSet floor_;
    CellSet rings_;
    int ring_count_ = 0;
    std::array<Colour, packed_cell_count> filter_colours_{};
    std::array<Colour, packed_cell_count> ring_colours_{};
    std::array<Cross, packed_cell_count> crosses_{};
};

} // namespace chimp::solve
