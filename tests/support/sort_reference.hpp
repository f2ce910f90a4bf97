#pragma once

#include "chimp/sort/pour.hpp"

#include <bit>

// These are plain versions of what the Ball Sort solver computes by quicker means. The tests check
// the solver against them, and the benchmark builds its baseline from them. They are in the game's
// namespace so that argument-dependent lookup finds them.

namespace chimp::sort {

/// Lists every legal pour, ordered by `from` and then `to`.
inline std::vector<Pour> legal_pours(const TubeBoard& board) {
    std::vector<Pour> pours;
    for (int from = 0; from < board.tube_count(); ++from) {
        for (int to = 0; to < board.tube_count(); ++to) {
            if (is_legal(board, {from, to})) {
                pours.push_back({from, to});
            }
        }
    }
    return pours;
}

/// Returns the solver's lower bound: (runs - colours) + (colours on no tube's floor).
inline int bound(const TubeBoard& board) {
    int runs = 0;
    unsigned floor_colours = 0;
    for (Tube tube : board) {
        floor_colours |= tube.empty() ? 0U : 1U << tube[0];
        for (; !tube.empty(); tube.pop(tube.top_run())) {
            ++runs;
        }
    }
    return runs - std::popcount(floor_colours);
}

} // namespace chimp::sort
