#pragma once

#include "chimp/rules/colour.hpp"
#include "raster/shape.hpp"

namespace chimp::draw {

/// Returns the scale at which a ring shows marks_of() its colour, in a cell that is 1 unit wide.
float ring_marks_scale(Colour colour);

/// Returns a colour's marks side by side, `pitch` apart and centred on (0, 0), each of radius 1.
Shape marks_in_a_row(Colour colour, float pitch);

} // namespace chimp::draw
