#pragma once

#include "node_budget.hpp"
#include "regression.hpp"

#include <vector>

namespace chimp::solve {

/// A move, and the one ball of a pattern that it gives.
struct BallEdge {
    PatternBall made;
    UndoneMove move;
};

/// Lists the moves that could help to give a ball of `goal`, judging each ball by itself. Those
/// that need a ball which cannot come from `start` are left out. The list is cut short if the
/// budget ends.
std::vector<BallEdge> useful_edges(const PackedBoard& board, const Pattern& start,
                                   const Pattern& goal, NodeBudget& nodes);

/// Holds a value for every PatternBall of a board.
template <class Value>
class BallMap {
public:
    BallMap(const PackedBoard& board, Colour palette)
        : board_(board), values_((bits(palette) + 1) * home_count * packed_cell_count) {}

    Value& operator[](PatternBall ball) { return values_[index(ball)]; }
    Value operator[](PatternBall ball) const { return values_[index(ball)]; }

private:
    static constexpr std::size_t vague_homes = PatternBall::any_home + 1;
    static constexpr std::size_t home_count = vague_homes + Cross{}.cells.size();

    std::size_t index(PatternBall ball) const {
        const std::size_t home =
            ball.has_exact_home() ? vague_homes + *board_.cross(ball.cell()).digit_of(ball.home())
                                  : ball.home();
        return (bits(ball.colour()) * home_count + home) * packed_cell_count + ball.cell();
    }

    const PackedBoard& board_;
    std::vector<Value> values_;
};

} // namespace chimp::solve
