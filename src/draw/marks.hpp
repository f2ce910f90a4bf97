#pragma once

#include "canvas.hpp"

namespace chimp::draw {

/// Returns the symbols that identify a colour or a tint in greyscale, sized for a ball of radius 1
/// at (0, 0). The symbols of the primaries in `pulsing` are enlarged by `pulse`, from 0 to 1.
Shape marks_of(const ui::Paint& paint, Colour pulsing = Colour::none, float pulse = 0);

} // namespace chimp::draw
