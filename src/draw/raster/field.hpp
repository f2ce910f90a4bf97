#pragma once

#include "shape.hpp"

#include <array>

// These functions give the signed distance from a point to a shape's edge, negative inside.

namespace chimp::draw {

/// Distances are computed a square block of pixels at a time, so that loops can be vectorised.
inline constexpr int block_side = 8;
inline constexpr std::size_t block_size = std::size_t{block_side} * block_side;

/// One value for each pixel of a block, row by row.
using Block = std::array<float, block_size>;

float distance_to(const Shape& shape, Point point);

/// Returns the signed distance at each pixel's centre, for the block whose top left is (x, y).
Block distances_to(const Shape& shape, int x, int y);

} // namespace chimp::draw
