#pragma once

#include "kit/page.hpp"
#include "own_board/painting.hpp"

namespace chimp::ui {

/// A button for each tint, with how many of its balls the board has, and one for the eraser.
void add_tint_palette(Page& page, Rect area, const sort::Board& board, TubeBrush chosen,
                      const HandlerOf<TubeBrush>& choose);

/// The next brush in the palette for 1, and the one before for -1. It goes round.
TubeBrush brush_after(TubeBrush brush, int by);

} // namespace chimp::ui
