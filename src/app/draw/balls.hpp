#pragma once

#include "canvas.hpp"

namespace chimp::app {

void draw(const Canvas& canvas, const screens::SoftBall& ball);

/// It fuses the ball nearest to it on each side.
void draw(const Canvas& canvas, const screens::Neck& neck,
          const std::vector<screens::SoftBall>& balls);

void draw(const Canvas& canvas, const screens::Speck& speck);

} // namespace chimp::app
