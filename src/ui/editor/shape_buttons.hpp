#pragma once

#include "kit/page.hpp"

#include "chimp/edit/reshape.hpp"

namespace chimp::ui {

/// Adds a row of buttons that resize, turn and mirror a board, and pass the result to `reshape`.
/// The last button shows or hides the buttons of add_side_buttons().
void add_shape_buttons(Page& page, Rect row, const Puzzle& puzzle,
                       const HandlerOf<edit::Reshaped>& reshape, bool shows_side_buttons,
                       const Handler& toggle_side_buttons);

/// Arranges the same buttons as a compact window's panel, in which the side buttons take their
/// turn.
void add_shape_panel(Page& page, Rect panel, const Puzzle& puzzle,
                     const HandlerOf<edit::Reshaped>& reshape, bool shows_side_buttons,
                     const Handler& toggle_side_buttons);

/// Adds buttons that grow, cut and shift a board in each of the four directions.
void add_side_buttons(Page& page, Rect box, const Puzzle& puzzle,
                      const HandlerOf<edit::Reshaped>& reshape);

} // namespace chimp::ui
