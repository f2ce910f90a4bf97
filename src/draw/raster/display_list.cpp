#include "display_list.hpp"

#include "block.hpp"

#include <bit>

namespace chimp::draw {
namespace {

/// The target is painted one square at a time. A square has as many blocks as a block has pixels.
constexpr int square_side = block_side * block_side;

/// A set of a square's blocks, with one bit for each, row by row.
using BlockSet = std::uint64_t;

template <class Visit>
void for_each_block(BlockSet blocks, Area square, Visit visit) {
    for (; blocks != 0; blocks &= blocks - 1) {
        const int i = std::countr_zero(blocks);
        visit(i, Area{square.x + i % block_side * block_side,
                      square.y + i / block_side * block_side, block_side, block_side});
    }
}

/// Returns the blocks that have any pixel in the area.
BlockSet blocks_touching(Area area, Area square) {
    const Area shown = overlap(area, square);
    if (shown.empty()) {
        return 0;
    }
    const int left = (shown.x - square.x) / block_side;
    const int right = (shown.right() - 1 - square.x) / block_side;
    BlockSet blocks = 0;
    for (int row = (shown.y - square.y) / block_side; row * block_side < shown.bottom() - square.y;
         ++row) {
        blocks |= BlockSet{(2U << right) - (1U << left)} << row * block_side;
    }
    return blocks;
}

/// Returns the blocks that have every pixel in the area.
BlockSet blocks_within(Area area, Area square) {
    const auto round_up = [](int pixel) {
        return (pixel + block_side - 1) / block_side * block_side;
    };
    const Area shown = overlap(area, square);
    const int x = round_up(shown.x);
    const int y = round_up(shown.y);
    return blocks_touching({x, y, (shown.right() - x) / block_side * block_side,
                            (shown.bottom() - y) / block_side * block_side},
                           square);
}

/// What one command paints in a square.
struct Footprint {
    const DrawCommand* command = nullptr;
    BlockSet touched = 0;
    BlockSet inside = 0; ///< The command's edge crosses none of these.
};

/// Uses the signed distance at each block's centre to tell whether an edge may cross the block.
Footprint footprint_of(const DrawCommand& command, Area square, BlockSet visible) {
    const BlockSet candidates = visible & blocks_touching(command.area, square);
    if (candidates == 0 || command.mask) {
        return {&command, candidates};
    }
    constexpr float to_corner = (block_side - 1) * std::numbers::sqrt2_v<float> / 2;
    const float uncertainty = to_corner * command.shape.lipschitz_bound + command.edge_width() / 2;
    const Block distances = distances_to(command.shape, corner_of(square), block_side);
    BlockSet outside = 0;
    BlockSet inside = 0;
    for_each_block(candidates, square, [&](int i, Area /*block*/) {
        outside |= static_cast<BlockSet>(distances[i] >= uncertainty) << i;
        inside |= static_cast<BlockSet>(distances[i] <= -uncertainty) << i;
    });
    return {&command, candidates & ~outside, inside & blocks_within(command.area, square)};
}

using CommandPointers = std::vector<const DrawCommand*>;

template <class List>
CommandPointers commands_touching(const List& commands, Area area) {
    CommandPointers touching;
    for (const auto& command : commands) {
        if (!overlap(command->area, area).empty()) {
            touching.push_back(&*command);
        }
    }
    return touching;
}

/// Paints one square, skipping each command in the blocks where a later opaque command hides it.
void paint_square(const CommandPointers& commands, Area square, Area clip, Target target) {
    std::vector<Footprint> footprints;
    footprints.reserve(commands.size());
    BlockSet visible = blocks_touching(clip, square);
    BlockSet touched = 0;
    for (auto at = commands.rbegin(); at != commands.rend() && visible != 0; ++at) {
        const Footprint& footprint = footprints.emplace_back(footprint_of(**at, square, visible));
        touched |= footprint.touched;
        visible &= ~((*at)->is_opaque() ? footprint.inside : 0);
    }
    alignas(64) std::array<BlockPixels, block_size> pixels;
    for_each_block(visible & touched, square,
                   [&](int i, Area block) { read_block(target, block, clip, pixels[i]); });
    std::ranges::reverse(footprints);
    for (const Footprint& footprint : footprints) {
        for_each_block(footprint.touched, square, [&](int i, Area block) {
            paint_block(*footprint.command, block, (footprint.inside >> i & 1U) != 0, pixels[i]);
        });
    }
    for_each_block(touched, square,
                   [&](int i, Area block) { write_block(pixels[i], block, clip, target); });
}

} // namespace

Area bounds_of(const DisplayList& commands) {
    Area bounds = commands.empty() ? Area{} : commands.front()->area;
    for (const auto& command : commands) {
        const Area area = command->area;
        const int x = std::min(bounds.x, area.x);
        const int y = std::min(bounds.y, area.y);
        bounds = {x, y, std::max(bounds.right(), area.right()) - x,
                  std::max(bounds.bottom(), area.bottom()) - y};
    }
    return bounds;
}

// The squares are aligned to the target, not the clip, so that the clip cannot affect a pixel.
void rasterise(const DisplayList& commands, Area clip, Target target) {
    for (int y = clip.y - clip.y % square_side; y < clip.bottom(); y += square_side) {
        const Area band = overlap({clip.x, y, clip.width, square_side}, clip);
        const CommandPointers in_band = commands_touching(commands, band);
        for (int x = clip.x - clip.x % square_side; x < clip.right(); x += square_side) {
            const Area square{x, y, square_side, square_side};
            const Area shown = overlap(square, clip);
            paint_square(commands_touching(in_band, shown), square, shown, target);
        }
    }
}

} // namespace chimp::draw
