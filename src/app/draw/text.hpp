#pragma once

#include "canvas.hpp"
#include "wrap.hpp"

namespace chimp::app {

/// fitted(), by the canvas's fonts.
Paragraph set_text(const Canvas& canvas, std::string_view text, float size, screens::Size room,
                   int most_lines = 1);

/// Of its longest line.
float width_of(const Canvas& canvas, const Paragraph& paragraph);

/// Centred in the box from top to bottom.
void draw_text(const Canvas& canvas, const Paragraph& paragraph, Rect box, screens::Align align,
               Rgba colour);

/// One centred line, fitted to the box.
void draw_caption(const Canvas& canvas, std::string_view text, float size, Rect box, Rgba colour);

void draw(const Canvas& canvas, const screens::Label& label);

} // namespace chimp::app
