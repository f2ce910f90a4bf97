#pragma once

#include "canvas.hpp"

namespace chimp::app {

/// The leafy green behind everything. It covers the whole window and is opaque.
void draw_background(const Canvas& canvas, screens::Size window);

} // namespace chimp::app
