#pragma once

#include "ball_graph.hpp"

namespace chimp::solve {

/// An admissible heuristic for patterns, which planners call h². For each two balls it holds a
/// lower bound on the moves from the start to a position that has both. A pattern takes at least as
/// many moves as its costliest pair.
class PairCosts {
public:
    /// The tables serve every pattern that undoing moves can reach from `goal`. They must not be
    /// used if the node budget runs out while they are made.
    PairCosts(const PackedBoard& board, const Pattern& start, const Pattern& goal,
              NodeBudget& nodes);

    /// No position that can be reached has the two balls.
    static constexpr int impossible = UINT8_MAX;

    /// Returns the highest cost of the ball by itself, or paired with one of the others.
    int cost(PatternBall ball, std::span<const PatternBall> others) const {
        const Number number = numbers_[ball];
        std::uint8_t most = costs_[pair_index(number, number)];
        for (const PatternBall other : others) {
            most = std::max(most, costs_[pair_index(number, numbers_[other])]);
        }
        return most;
    }

    int cost(const Pattern& pattern) const {
        int most = 0;
        for (std::size_t i = 0; i < pattern.balls().size(); ++i) {
            most = std::max(most, cost(pattern.balls()[i], pattern.balls().first(i)));
        }
        return most;
    }

private:
    class Builder;

    /// The balls are numbered in the order of their cells. Those that cannot exist are all 0.
    using Number = std::uint32_t;

    static std::size_t pair_index(std::size_t a, std::size_t b) {
        return std::max(a, b) * (std::max(a, b) + 1) / 2 + std::min(a, b);
    }

    BallMap<Number> numbers_;
    std::vector<std::uint8_t> costs_; ///< A triangular matrix. Its diagonal has the single balls.
};

} // namespace chimp::solve
