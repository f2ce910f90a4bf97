#pragma once

#include "chimp/solve/answer.hpp"

namespace chimp::test {

/// Returns the level's par, or 0 if it cannot be won.
inline int true_par(const Puzzle& level) {
    return solve::find_par(level.board, level.start).moves;
}

} // namespace chimp::test
