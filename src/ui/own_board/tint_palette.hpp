#pragma once

#include "kit/page.hpp"
#include "own_board/painting.hpp"

#include "chimp/sort/text.hpp"
#include "chimp/ui/intent.hpp"

namespace chimp::ui {

/// Adds a button for each tint, showing how many such balls the board has, and one for the eraser.
void add_tint_palette(Page& page, Rect area, const sort::TubeBoard& board, OptionalTint chosen,
                      const HandlerOf<OptionalTint>& choose);

/// Adds a button for each tint that shows only a ball, with no key or count.
void add_tint_choice(Page& page, Rect area, int chosen, const HandlerOf<int>& choose);

/// Adds a button for each pasted label, with a ball of its tint. `choose` gets the label's index.
void add_label_legend(Page& page, Rect area, const sort::Labels& labels,
                      const std::vector<int>& tints, const HandlerOf<int>& choose);

std::string label_button_name(int index);

std::optional<int> tint_for_key(const KeyPress& press);

/// Returns the next brush in the palette if `by` is 1, or the previous if -1, wrapping at the ends.
OptionalTint brush_after(OptionalTint brush, int by);

} // namespace chimp::ui
