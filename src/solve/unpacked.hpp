#pragma once

#include "numbering.hpp"

#include <bit>

// This file repeats the rules of moving on bit masks, for speed. Tests check it against `rules`.

namespace chimp::solve {

/// Identifies one ball and one axis, as twice the ball's index in its position plus the axis.
using LineIndex = unsigned;

/// Calls `visit` with the index of each set bit, lowest first.
template <class Visit>
constexpr void for_each_bit(std::uint32_t mask, Visit visit) {
    for (; mask != 0; mask &= mask - 1) {
        visit(static_cast<unsigned>(std::countr_zero(mask)));
    }
}

/// The moves of one ball along its row or column. A "place" is a coordinate on that line, as given
/// by along(), and each mask has one bit for each place.
struct BallLine {
    LineIndex index = 0;
    PackedBall ball;
    Axis axis = 0;
    PackedCell origin = 0; ///< The cell at place 0.
    unsigned own = 0;      ///< A mask of the ball's own place.
    unsigned low = 0;      ///< The nearest blocked place below the ball's.
    unsigned high = 0;     ///< The nearest blocked place above the ball's.
    unsigned span = 0;     ///< A mask of all the places between `low` and `high`.
    unsigned stops = 0;    ///< A mask of where in `span` a roll may end; it may include `own`.

    PackedCell cell(unsigned place) const { return origin + place * step(axis); }
};

/// The move generator. It holds one position at a time, expanded into bit masks.
class Unpacked {
public:
    explicit Unpacked(const PackedBoard& board) : board_(board) {}

    void read(const Numbering& numbering, Id id) {
        const Numbering::DecodedId decoded = numbering.decode(id);
        read(decoded.balls, decoded.offset, decoded.is_hashed);
        id_ = id;
    }

    /// Loads a position that has no Id, for searches that do not use a Numbering.
    void read(const Packed& balls) { read(balls, 0, true); }

    const PackedBoard& board() const { return board_; }
    Id id() const { return id_; }
    std::size_t count() const { return count_; }
    PackedBall ball(std::size_t i) const { return balls_[i]; }

    Packed balls() const {
        Packed all{};
        std::copy_n(balls_.begin(), count_, all.begin());
        return all;
    }

    /// Returns the ball on a cell that is not free. The result is empty for a wall or a filter.
    PackedBall blocker(PackedCell cell) const { return blockers_[cell]; }

    int unfilled_rings() const { return unfilled_rings_; }

    /// Returns a mask with a bit for each LineIndex along which a ball may move.
    std::uint32_t lines() const { return lines_; }

    BallLine line(LineIndex index) const;

    /// Calls `visit` with the PackedMove of each push along the line.
    template <class Visit>
    void for_each_push(const BallLine& line, Visit visit) const {
        visit_push(line, line.low, line.low + 1, visit);
        visit_push(line, line.high, line.high - 1, visit);
    }

    /// Returns the line's ball as it would be after rolling to this place.
    PackedBall moved(const BallLine& line, unsigned place) const {
        return line.ball.at(board_.cross(line.ball).digits[line.axis][place]);
    }

    Packed after(PackedMove change) const { return after_move(balls_, count_, change); }

    /// Returns how much the position's Id grows when the ball's digit grows by one. It is zero if
    /// the Id must be looked up instead, because the position is hashed or the ball has a twin.
    Id stride(const BallLine& line) const {
        return has_twin(line.index / 2) ? 0 : strides_[line.index / 2];
    }

    bool has_twin(std::size_t i) const {
        return (i > 0 && are_twins(balls_[i - 1], balls_[i])) ||
               (i + 1 < count_ && are_twins(balls_[i + 1], balls_[i]));
    }

private:
    template <class Balls>
    void read(const Balls& balls, Id digits, bool is_hashed);

    template <class Visit>
    void visit_push(const BallLine& line, unsigned target, unsigned before, Visit& visit) const {
        const PackedCell cell = line.cell(target);
        const Colour colour = line.ball.colour();
        const PackedBall met = blocker(cell);
        const Colour primary = board_.filter(cell);
        // One combined test that is seldom true costs less than several unpredictable branches.
        const unsigned mixes =
            bits(met.colour()) * static_cast<unsigned>(can_mix(colour, met.colour()));
        if ((mixes | bits(shared(colour, primary))) == 0) {
            return;
        }
        if (met) {
            visit(PackedMove{
                .mover = line.ball, .met = met, .born = {cell, mix(colour, met.colour())}});
        } else if (const PackedCell beyond = line.cell(2 * target - before);
                   !taken_.contains(beyond)) {
            const Colour rest = without(colour, primary);
            const PackedBall left =
                PackedBall(line.ball.home(), rest).at(moved(line, before).digit());
            visit(PackedMove{.mover = line.ball,
                             .rested = rest == Colour::none ? PackedBall() : left,
                             .born = {beyond, primary}});
        }
    }

    const PackedBoard& board_;
    Id id_ = 0;
    std::size_t count_ = 0;
    int unfilled_rings_ = 0;
    std::uint32_t lines_ = 0;
    Packed balls_{};
    std::array<PackedCell, max_primaries> cells_{};
    std::array<Id, max_primaries> strides_{};
    CellSet taken_; ///< Every cell that is not free.
    /// This needs no clearing, as only blocked cells are read and no ball is ever on a solid cell.
    std::array<PackedBall, packed_cell_count> blockers_{};
};

template <class Balls>
void Unpacked::read(const Balls& balls, Id digits, bool is_hashed) {
    Id stride = is_hashed ? 0 : 1;
    int unfilled_rings = board_.ring_count();
    std::uint32_t lines = 0;
    taken_ = board_.solid();
    std::size_t i = 0;
    for (; i < balls.size() && balls[i]; ++i) {
        const PackedBall stored = balls[i];
        const Cross& cross = board_.cross(stored);
        const Id higher = cross.divide(digits);
        const unsigned digit = stored.digit() + digits - higher * cross.size;
        digits = higher;
        const PackedBall ball = stored.at(digit);
        const PackedCell cell = cross.cells[digit];
        balls_[i] = ball;
        cells_[i] = cell;
        strides_[i] = stride;
        stride *= cross.size;
        blockers_[cell] = ball;
        taken_.add(cell);
        unfilled_rings -= static_cast<int>(board_.wants(cell, ball.colour()));
        lines |= std::uint32_t{cross.rails[digit]} << (2 * i);
    }
    count_ = i;
    unfilled_rings_ = unfilled_rings;
    lines_ = lines;
}

inline BallLine Unpacked::line(LineIndex index) const {
    const Axis axis = index % 2;
    const PackedCell cell = cells_[index / 2];
    const unsigned place = along(cell, axis);
    const unsigned own = 1U << place;
    const unsigned taken = taken_.through(cell, axis);
    const auto low = static_cast<unsigned>(std::bit_width(taken & (own - 1))) - 1;
    const auto high = place + 1 + static_cast<unsigned>(std::countr_zero(taken >> (place + 1)));
    const unsigned span = (1U << high) - (2U << low);
    const unsigned ends = 2U << low | 1U << (high - 1);
    return {.index = index,
            .ball = balls_[index / 2],
            .axis = axis,
            .origin = cell - place * step(axis),
            .own = own,
            .low = low,
            .high = high,
            .span = span,
            .stops = span & (board_.floor().through(cell, axis) | ends)};
}

} // namespace chimp::solve
