#pragma once

#include "canvas.hpp"

namespace chimp::app {

void draw(const Canvas& canvas, const screens::Chimp& chimp);

/// His face on a rounded square, `size` a side, with its corner at (0, 0).
void draw_portrait(const Canvas& canvas, float size);

} // namespace chimp::app
