#pragma once

#include "canvas.hpp"

namespace chimp::app {

void draw(const Canvas& canvas, const screens::Rail& rail);
void draw(const Canvas& canvas, const screens::Marker& marker);
void draw(const Canvas& canvas, const screens::Highlight& highlight);

} // namespace chimp::app
