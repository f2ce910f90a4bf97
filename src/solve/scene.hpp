#pragma once

#include "numbering.hpp"

#include <bit>

// The rules of moving, stated again on bit masks for speed. Property tests tie them to `rules`.

namespace chimp::solve {

/// One ball along one axis: twice the ball's place in its position, plus the axis.
using LineIndex = unsigned;

/// Calls `visit` with the place of each set bit, lowest first.
template <class Visit>
constexpr void for_each_bit(std::uint32_t mask, Visit visit) {
    for (; mask != 0; mask &= mask - 1) {
        visit(static_cast<unsigned>(std::countr_zero(mask)));
    }
}

/// What one ball can do along one axis. Places on it are counted by `along`, and masks have a bit
/// for each place.
struct Line {
    LineIndex index = 0;
    PackedBall ball;
    Axis axis = 0;
    Spot origin = 0;    ///< The spot at place 0.
    unsigned own = 0;   ///< The mask of the ball's own place.
    unsigned low = 0;   ///< The nearest place below the ball that is not free.
    unsigned high = 0;  ///< The nearest above.
    unsigned span = 0;  ///< The mask of all between those two.
    unsigned stops = 0; ///< The part of the span where a roll may end. It may include `own`.

    Spot spot(unsigned place) const { return origin + place * step(axis); }
};

/// One position at a time, unpacked so that its moves can be read off.
class Scene {
public:
    explicit Scene(const Numbering& numbering) : numbering_(numbering), grid_(numbering.grid()) {}

    void read(Id id);

    const Grid& grid() const { return grid_; }
    Id id() const { return id_; }
    std::size_t count() const { return count_; }
    PackedBall ball(std::size_t i) const { return balls_[i]; }

    /// No ball if there is none on the spot, which must not be free.
    PackedBall blocker(Spot spot) const { return blockers_[spot]; }

    /// How many rings are not filled.
    int missing() const { return missing_; }

    /// A bit for each line on which its ball may move.
    std::uint32_t lines() const { return lines_; }

    Line line(LineIndex index) const;

    /// Calls `visit` with the Change of each push along the line.
    template <class Visit>
    void for_each_push(const Line& line, Visit visit) const {
        press(line, line.low, line.low + 1, visit);
        press(line, line.high, line.high - 1, visit);
    }

    /// The line's ball, were it at this place.
    PackedBall moved(const Line& line, unsigned place) const {
        return line.ball.at(grid_.cross(line.ball).digits[line.axis][place]);
    }

    Packed after(Change change) const { return exchanged(balls_, count_, change); }

    /// What a step of the line's digit adds to the position's number. Zero if it is not that
    /// simple: the position is loose, or the ball could change places with a twin.
    Id stride(const Line& line) const {
        const std::size_t i = line.index / 2;
        const bool has_twin = (i > 0 && are_twins(balls_[i - 1], line.ball)) ||
                              (i + 1 < count_ && are_twins(balls_[i + 1], line.ball));
        return has_twin ? 0 : strides_[i];
    }

private:
    template <class Visit>
    void press(const Line& line, unsigned target, unsigned before, Visit& visit) const {
        const Spot spot = line.spot(target);
        const Colour colour = line.ball.colour();
        const PackedBall met = blocker(spot);
        const Colour primary = grid_.filter(spot);
        // One test that is seldom true costs less than several that cannot be predicted.
        const unsigned mixes =
            bits(met.colour()) * static_cast<unsigned>(can_mix(colour, met.colour()));
        if ((mixes | bits(shared(colour, primary))) == 0) {
            return;
        }
        if (met) {
            visit(
                Change{.mover = line.ball, .met = met, .born = {spot, mix(colour, met.colour())}});
        } else if (const Spot beyond = line.spot(2 * target - before); !taken_.contains(beyond)) {
            const Colour rest = without(colour, primary);
            const PackedBall left =
                PackedBall(line.ball.home(), rest).at(moved(line, before).digit());
            visit(Change{.mover = line.ball,
                         .rested = rest == Colour::none ? PackedBall() : left,
                         .born = {beyond, primary}});
        }
    }

    const Numbering& numbering_;
    const Grid& grid_;
    Id id_ = 0;
    std::size_t count_ = 0;
    int missing_ = 0;
    std::uint32_t lines_ = 0;
    Packed balls_{};
    std::array<Spot, max_primaries> spots_{};
    std::array<Id, max_primaries> strides_{};
    SpotSet taken_; ///< Every spot that is not free.
    /// Never cleared: only spots that are not free are read, and no ball is ever on a solid one.
    std::array<PackedBall, spot_count> blockers_{};
};

inline void Scene::read(Id id) {
    const Numbering::Source source = numbering_.source(id);
    Id digits = source.offset;
    Id stride = source.is_loose ? 0 : 1;
    int missing = grid_.ring_count();
    std::uint32_t lines = 0;
    taken_ = grid_.solid();
    std::size_t i = 0;
    for (; i < source.balls.size() && source.balls[i]; ++i) {
        const PackedBall stored = source.balls[i];
        const Cross& cross = grid_.cross(stored);
        const Id higher = cross.divide(digits);
        const unsigned digit = stored.digit() + digits - higher * cross.size;
        digits = higher;
        const PackedBall ball = stored.at(digit);
        const Spot spot = cross.spots[digit];
        balls_[i] = ball;
        spots_[i] = spot;
        strides_[i] = stride;
        stride *= cross.size;
        blockers_[spot] = ball;
        taken_.add(spot);
        missing -= static_cast<int>(grid_.wants(spot, ball.colour()));
        lines |= std::uint32_t{cross.rails[digit]} << (2 * i);
    }
    id_ = id;
    count_ = i;
    missing_ = missing;
    lines_ = lines;
}

inline Line Scene::line(LineIndex index) const {
    const Axis axis = index % 2;
    const Spot spot = spots_[index / 2];
    const unsigned place = along(spot, axis);
    const unsigned own = 1U << place;
    const unsigned taken = taken_.through(spot, axis);
    const auto low = static_cast<unsigned>(std::bit_width(taken & (own - 1))) - 1;
    const auto high = place + 1 + static_cast<unsigned>(std::countr_zero(taken >> (place + 1)));
    const unsigned span = (1U << high) - (2U << low);
    const unsigned ends = 2U << low | 1U << (high - 1);
    return {.index = index,
            .ball = balls_[index / 2],
            .axis = axis,
            .origin = spot - place * step(axis),
            .own = own,
            .low = low,
            .high = high,
            .span = span,
            .stops = span & (grid_.floor().through(spot, axis) | ends)};
}

} // namespace chimp::solve
