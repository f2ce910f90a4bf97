#pragma once

#include "canvas.hpp"

namespace chimp::app {

void draw(const Canvas& canvas, const screens::Tube& tube);

} // namespace chimp::app
