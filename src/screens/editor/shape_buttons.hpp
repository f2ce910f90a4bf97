#pragma once

#include "page.hpp"

namespace chimp::screens {

using Reshape = std::function<void(const Puzzle& changed)>;

/// The row that resizes, turns and mirrors a board.
void add_shape_buttons(Page& page, Rect row, float scale, const Puzzle& puzzle,
                       const Reshape& reshape);

} // namespace chimp::screens
