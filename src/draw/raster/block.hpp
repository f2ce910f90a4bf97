#pragma once

#include "display_list.hpp"
#include "field.hpp"

namespace chimp::draw {

/// The pixels of a block, row by row.
using BlockPixels = std::array<Pixel, block_size>;

inline Point corner_of(Area area) {
    return {static_cast<float>(area.x), static_cast<float>(area.y)};
}

/// Paints the command over the pixels of `block`. If `is_inside` is true, the block must lie wholly
/// inside the command's shape and area, and then no distance is measured.
void paint_block(const DrawCommand& command, Area block, bool is_inside, BlockPixels& pixels);

/// These copy the part of `block` that is in `clip` between a target and the block's pixels.
void read_block(Target target, Area block, Area clip, BlockPixels& pixels);
void write_block(const BlockPixels& pixels, Area block, Area clip, Target target);

} // namespace chimp::draw
