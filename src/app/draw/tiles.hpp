#pragma once

#include "canvas.hpp"

namespace chimp::app {

void draw(const Canvas& canvas, const screens::Tray& tray);
void draw(const Canvas& canvas, const screens::Swatch& swatch);
void draw(const Canvas& canvas, const screens::Thumbnail& thumbnail);

} // namespace chimp::app
