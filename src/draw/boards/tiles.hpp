#pragma once

#include "material.hpp"

namespace chimp::draw::boards {

/// Returns false if a cell, 1 unit wide, has so few pixels that fine detail would be noise.
bool shows_detail(const Canvas& canvas);

/// Draws a tile, with its ring, on a canvas where its centre is (0, 0) and a cell is 1 unit wide.
void draw_tile(const Canvas& canvas, Tile tile, const Material& material, Rng rng);

} // namespace chimp::draw::boards
