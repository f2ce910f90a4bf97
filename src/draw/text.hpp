#pragma once

#include "canvas.hpp"
#include "wrap.hpp"

namespace chimp::draw {

/// Calls fit_paragraph(), measuring with the canvas's fonts.
Paragraph fit_text(const Canvas& canvas, std::string_view text, float size, ui::Size room,
                   int most_lines = 1);

/// Returns the width of the paragraph's longest line.
float width_of(const Canvas& canvas, const Paragraph& paragraph);

/// Draws the paragraph centred vertically in the box.
void draw_text(const Canvas& canvas, const Paragraph& paragraph, Rect box, ui::Align align,
               Rgba colour);

/// Draws one centred line, shrinking or truncating it to fit the box.
void draw_caption(const Canvas& canvas, std::string_view text, float size, Rect box, Rgba colour);

} // namespace chimp::draw
