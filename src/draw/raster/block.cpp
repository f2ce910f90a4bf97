#include "block.hpp"

#include "blend.hpp"
#include "vectorised.hpp"

#include <cstring>

namespace chimp::draw {
namespace {

/// Each pixel's threshold in the ordered dither that keeps wide gradients from showing bands.
constexpr Block block_dither = [] {
    constexpr std::array<float, 16> bayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    Block dither{};
    for (std::size_t i = 0; i < block_size; ++i) {
        dither[i] = (bayer[i / block_side % 4 * 4 + i % 4] + 0.5F) / 16;
    }
    return dither;
}();

/// Calls `copy` with the x, y, index in the block and length of each row's part that is in `clip`.
template <class Copy>
void for_each_run(Area block, Area clip, Copy copy) {
    const Area shown = overlap(block, clip);
    if (shown == block) { // With a constant length, each copy is a single instruction.
        for (int row = 0; row < block_side; ++row) {
            copy(block.x, block.y + row, row * block_side, block_side);
        }
        return;
    }
    for (int y = shown.y; y < shown.bottom(); ++y) {
        copy(shown.x, y, (y - block.y) * block_side + shown.x - block.x, shown.width);
    }
}

/// Returns a block of values that fill `area` row by row. It has zeros outside that area.
template <class Value>
std::array<Value, block_size> block_from(const std::vector<Value>& values, Area area, Area block) {
    std::array<Value, block_size> part{};
    for_each_run(block, area, [&](int x, int y, int index, int count) {
        std::memcpy(&part[index], &values[std::ptrdiff_t{y - area.y} * area.width + x - area.x],
                    count * sizeof(Value));
    });
    return part;
}

/// Returns each pixel's position in the gradient, from 0 at its first colour to 1 at its last.
Block gradient_positions(const Shading& shading, Area block) {
    const Point corner = corner_of(block) - shading.origin;
    const Point extent = shading.extent;
    Block positions;
    if (shading.type == Shading::Type::linear) {
        const Point scale = extent * (1 / (extent.x * extent.x + extent.y * extent.y));
        for (std::size_t i = 0; i < block_size; ++i) {
            positions[i] = saturate((corner.x + cell_centres.x[i]) * scale.x +
                                    (corner.y + cell_centres.y[i]) * scale.y);
        }
        return positions;
    }
    const Point scale{1 / extent.x, 1 / extent.y};
    const float first_stop = shading.first_stop;
    const float ramp_scale = 1 / (1 - first_stop);
    for (std::size_t i = 0; i < block_size; ++i) {
        const float radius = length(Point{(corner.x + cell_centres.x[i]) * scale.x,
                                          (corner.y + cell_centres.y[i]) * scale.y});
        positions[i] = saturate((radius - first_stop) * ramp_scale);
    }
    return positions;
}

/// The colour and the opacity of each pixel of a block.
struct Shades {
    BlockPixels colours;
    Block opacities;
};

Shades shades_of(const DrawCommand& command, Area block) {
    const Rgba first = command.shading.first;
    const Rgba last = command.shading.last;
    Shades shades;
    if (command.picture) {
        shades.colours = block_from(command.picture->pixels, command.area, block);
        shades.opacities.fill(1);
    } else if (command.shading.type == Shading::Type::solid) {
        shades.colours.fill(opaque_pixel(first));
        shades.opacities.fill(first.alpha);
    } else {
        const Block positions = gradient_positions(command.shading, block);
        for (std::size_t i = 0; i < block_size; ++i) {
            const Rgba colour = between(first, last, positions[i]);
            shades.colours[i] = opaque_pixel(colour, block_dither[i]);
            shades.opacities[i] = colour.alpha;
        }
    }
    return shades;
}

Block mask_coverage(const DrawCommand& command, Area block) {
    const auto bytes = block_from(command.mask->coverage, command.area, block);
    Block coverage;
    std::ranges::transform(bytes, coverage.begin(), [](float byte) { return byte * (1.0F / 255); });
    return coverage;
}

Block shape_coverage(const DrawCommand& command, Area block) {
    Block coverage = distances_to(command.shape, corner_of(block), 1);
    const float sharpness = 1 / command.edge_width();
    const Point first = corner_of(command.area) - corner_of(block);
    const Point last = first + Point{static_cast<float>(command.area.width),
                                     static_cast<float>(command.area.height)};
    for (std::size_t i = 0; i < block_size; ++i) {
        const float x = cell_centres.x[i];
        const float y = cell_centres.y[i];
        const float margin =
            std::min(std::min(x - first.x, last.x - x), std::min(y - first.y, last.y - y));
        const float value = saturate(0.5F - coverage[i] * sharpness);
        coverage[i] = margin > 0 ? value : 0;
    }
    if (command.softness > 0) {
        for (float& value : coverage) {
            value = value * value * (3 - 2 * value);
        }
    }
    return coverage;
}

} // namespace

CHIMP_VECTORISED void paint_block(const DrawCommand& command, Area block, bool is_inside,
                                  BlockPixels& pixels) {
    Shades shades = shades_of(command, block);
    if (is_inside && command.is_opaque()) {
        pixels = shades.colours;
        return;
    }
    if (!is_inside) {
        const Block coverage =
            command.mask ? mask_coverage(command, block) : shape_coverage(command, block);
        for (std::size_t i = 0; i < block_size; ++i) {
            shades.opacities[i] *= coverage[i];
        }
    }
    for (std::size_t i = 0; i < block_size; ++i) {
        pixels[i] = blended(pixels[i], shades.colours[i], weight_of(shades.opacities[i]));
    }
}

void read_block(Target target, Area block, Area clip, BlockPixels& pixels) {
    pixels = {};
    for_each_run(block, clip, [&](int x, int y, int index, int count) {
        std::memcpy(&pixels[index], row_of(target, y) + x, count * sizeof(Pixel));
    });
}

void write_block(const BlockPixels& pixels, Area block, Area clip, Target target) {
    for_each_run(block, clip, [&](int x, int y, int index, int count) {
        std::memcpy(row_of(target, y) + x, &pixels[index], count * sizeof(Pixel));
    });
}

} // namespace chimp::draw
