#pragma once

#include "ban.hpp"

#include <span>
#include <vector>

namespace chimp::solve {

/// Stands for "impossible". It exceeds the length of any win, yet sums of it do not overflow.
inline constexpr int infinite_moves = 10'000;

/// A filter that a ball can push into from its home's row or column, with an open cell beyond it.
struct ReachableFilter {
    Axis axis = 0;
    unsigned before = 0; ///< The cell just before the filter, as a digit (see Cross).
    PackedBall born;
};

/// A push in the relaxation: the indices of the balls that it uses, and the ball that it makes. It
/// depends only on colours and homes, so it applies to every position of a family.
struct RelaxedPush {
    std::uint8_t mover = 0;
    std::uint8_t other = 0; ///< The index of the other ball in a mix, or else of the filter.
    bool mixes = false;
    PackedBall born;
};

/// The position after a push, and the cost of the push with the rolls that prepare it.
struct RelaxedStep {
    Packed after;
    int moves = 0;
};

/// A relaxation of the game, in which balls pass through each other and can stop anywhere, even on
/// ice. Every real move is legal in it, so its par is a lower bound on the real par. A roll is
/// useful only before a push or to fill a ring, so each push is merged with the rolls before it.
class Relaxation {
public:
    Relaxation(const Board& board, std::optional<Idea> banned);

    const PackedBoard& board() const { return board_; }
    std::optional<Idea> banned() const { return banned_; }
    std::span<const PackedCell> rings() const { return rings_; }
    std::span<const ReachableFilter> filters(PackedCell home) const { return filters_[home]; }

    /// Returns how many rolls take the ball to the cell: 0, 1, 2 or `infinite_moves`.
    int rolls(PackedBall ball, PackedCell cell) const {
        const Cross& cross = board_.cross(ball);
        const std::optional<unsigned> digit = cross.digit_of(cell);
        if (!digit || *digit == ball.digit()) {
            return digit ? 0 : infinite_moves;
        }
        return (cross.rails[ball.digit()] & cross.rails[*digit]) != 0 ? 1 : 2;
    }

    /// Returns true if there is any cell on which the rules and the ban let these colours mix.
    bool may_mix(Colour a, Colour b) const {
        return can_mix(a, b) &&
               allows(banned_, {.mover = {0, a}, .met = {0, b}, .born = {0, mix(a, b)}});
    }

    /// Returns nothing if the ball does not hold the filter's primary, or if the push is banned.
    std::optional<PackedMove> filtered(PackedBall ball, ReachableFilter filter) const;

    std::vector<RelaxedPush> pushes(const Packed& balls) const;
    RelaxedStep step(const Packed& balls, RelaxedPush push) const;

    /// Returns the fewest rolls that win without any more pushes, or `infinite_moves`.
    int rolls_to_win(const Packed& balls) const;

private:
    void add_mixes(std::vector<RelaxedPush>& pushes, const Packed& balls, std::uint8_t mover,
                   std::uint8_t other) const;

    PackedBoard board_;
    std::optional<Idea> banned_;
    std::vector<PackedCell> rings_;
    std::array<std::vector<ReachableFilter>, packed_cell_count> filters_; ///< Indexed by home.
};

} // namespace chimp::solve
