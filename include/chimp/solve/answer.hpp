#pragma once

#include "chimp/rules/move.hpp"
#include "chimp/solve/map.hpp"

#include <limits>
#include <vector>

// These breadth-first searches stop at the first win. The budget must cover every position that is
// fewer than par moves from the start, or every reachable position if there is no win. For a board
// that may be too large for that, see solve_position.hpp.

namespace chimp::solve {

enum class Verdict : std::uint8_t { winnable, unwinnable, too_big };

inline constexpr int any_length = std::numeric_limits<int>::max();

struct ShortestAnswer {
    Verdict verdict = Verdict::too_big;
    std::vector<Move> moves; ///< Empty unless the verdict is winnable.
};

/// Finds a shortest answer. Among several, it picks the one whose moves come first bytewise.
ShortestAnswer shortest_answer(const Board& board, const Position& start, Budget budget = {});

/// Reads a shortest answer from a finished map, which must contain the position.
ShortestAnswer shortest_answer(const Map& map, const Position& from);

struct Par {
    Verdict verdict = Verdict::too_big;
    int moves = 0;             ///< Zero unless the verdict is winnable.
    std::size_t positions = 0; ///< How much of the budget was used: all of it, if too big.
};

/// Finds par without the moves, which is cheaper. A win longer than `at_most` does not count.
Par find_par(const Board& board, const Position& start, Budget budget = {},
             int at_most = any_length);

} // namespace chimp::solve
