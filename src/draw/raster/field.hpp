#pragma once

#include "shape.hpp"

#include <array>

// A shape's field is the signed distance from each point to its edge, negative inside.

namespace chimp::draw {

/// Distances are computed a square block of pixels at a time, so that loops can be vectorised.
inline constexpr int block_side = 8;
inline constexpr std::size_t block_size = std::size_t{block_side} * block_side;

/// One value for each pixel of a block, row by row.
using Block = std::array<float, block_size>;

/// The centre of each cell of a block, measured in cells from its top left corner.
inline constexpr auto cell_centres = [] {
    struct {
        Block x;
        Block y;
    } centres{};
    for (std::size_t i = 0; i < block_size; ++i) {
        const std::size_t row = i / block_side;
        centres.x[i] = static_cast<float>(i % block_side) + 0.5F;
        centres.y[i] = static_cast<float>(row) + 0.5F;
    }
    return centres;
}();

/// Returns the signed distance at the centre of each cell of a grid with `block_side` rows and
/// columns. Its top left is `corner`, and each cell is `cell_side` pixels square.
Block distances_to(const Shape& shape, Point corner, float cell_side);

} // namespace chimp::draw
