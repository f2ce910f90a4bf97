#pragma once

#include "kit/page.hpp"
#include "own_board/painting.hpp"

#include "chimp/sort/text.hpp"
#include "chimp/ui/intent.hpp"

namespace chimp::ui {

/// A button for each tint, with how many of its balls the board has, and one for the eraser.
void add_tint_palette(Page& page, Rect area, const sort::Board& board, TubeBrush chosen,
                      const HandlerOf<TubeBrush>& choose);

/// A button for each tint, with nothing but its ball.
void add_tint_choice(Page& page, Rect area, int chosen, const HandlerOf<int>& choose);

/// A button for each label, with a ball of its tint. It hands `choose` the label's index.
void add_label_key(Page& page, Rect area, const sort::Labels& labels, const std::vector<int>& tints,
                   const HandlerOf<int>& choose);

/// The name of that button.
std::string label_control(int index);

/// The tint whose key this is.
std::optional<int> tint_typed(const KeyPress& press);

/// The next brush in the palette for 1, and the one before for -1. It goes round.
TubeBrush brush_after(TubeBrush brush, int by);

} // namespace chimp::ui
