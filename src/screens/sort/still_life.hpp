#pragma once

#include "sort/rack.hpp"

#include "chimp/screens/view.hpp"

// A board at rest, as items of a view.

namespace chimp::screens {

Tube standing_tube(const Rack& rack, const sort::Board& board, int tube);
SoftBall seated_ball(const Rack& rack, const sort::Board& board, int tube, int height);

/// A small picture of the board, centred in the box.
void add_tubes_picture(View& view, const sort::Board& board, Rect box, float largest_pitch);

} // namespace chimp::screens
