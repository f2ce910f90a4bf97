#pragma once

#include "chimp/rules/position.hpp"

namespace chimp {

/// Rotates the puzzle a quarter turn clockwise, which does not change how it is solved.
Puzzle turned(const Puzzle& puzzle);

} // namespace chimp
