#pragma once

#include "canvas.hpp"

namespace chimp::app {

void draw_icon(const Canvas& canvas, screens::Icon icon, Point centre, float size, Rgba colour);
void draw(const Canvas& canvas, const screens::Symbol& symbol);

} // namespace chimp::app
