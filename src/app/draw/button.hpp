#pragma once

#include "canvas.hpp"

namespace chimp::app {

void draw(const Canvas& canvas, const screens::Button& button);

} // namespace chimp::app
