#pragma once

#include "canvas.hpp"
#include "wrap.hpp"

namespace chimp::draw {

/// Calls fit_paragraph(), measuring with the canvas's fonts.
Paragraph fit_text(const Canvas& canvas, std::string_view text, float size, ui::Size room,
                   int most_lines = 1);

/// True if the text fits whole at this size, and with a little to spare on every side.
bool has_room_for(const Canvas& canvas, std::string_view text, float size, ui::Size room,
                  int most_lines = 1);

/// Returns the largest factor, up to the canvas's text growth, that `fits` accepts. If it accepts
/// none, that is 1, so text is never smaller than it would be with no growth.
float fitting_growth(const Canvas& canvas, const std::function<bool(float growth)>& fits);

/// Returns the width of the paragraph's longest line.
float width_of(const Canvas& canvas, const Paragraph& paragraph);

/// Draws the paragraph centred vertically in the box.
void draw_text(const Canvas& canvas, const Paragraph& paragraph, Rect box, ui::Align align,
               Rgba colour);

/// Draws one centred line, enlarging, shrinking or truncating it to fit the box.
void draw_caption(const Canvas& canvas, std::string_view text, float size, Rect box, Rgba colour);

} // namespace chimp::draw
