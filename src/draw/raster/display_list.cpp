#include "display_list.hpp"

#include "blend.hpp"
#include "field.hpp"

#include <cstring>

namespace chimp::draw {
namespace {

/// Filling starts with squares of this size, and quarters any square that an edge may cross.
constexpr int largest_square = 8 * block_side;

/// The position of each pixel's centre in a block, and its threshold in the ordered dither that
/// keeps wide gradients from showing bands.
struct BlockTables {
    Block column{};
    Block row{};
    Block dither{};
};

constexpr BlockTables block_tables = [] {
    constexpr std::array<float, 16> bayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    BlockTables tables;
    for (std::size_t i = 0; i < block_size; ++i) {
        const std::size_t column = i % block_side;
        const std::size_t row = i / block_side;
        tables.column[i] = static_cast<float>(column) + 0.5F;
        tables.row[i] = static_cast<float>(row) + 0.5F;
        tables.dither[i] = (bayer[row % 4 * 4 + column % 4] + 0.5F) / 16;
    }
    return tables;
}();

/// Returns each pixel's position in the gradient, from 0 at its first colour to 1 at its last.
Block gradient_positions(const Shading& shading, Area block) {
    const Point corner =
        Point{static_cast<float>(block.x), static_cast<float>(block.y)} - shading.origin;
    const Point extent = shading.extent;
    Block positions;
    if (shading.type == Shading::Type::linear) {
        const Point scale = extent * (1 / (extent.x * extent.x + extent.y * extent.y));
        for (std::size_t i = 0; i < block_size; ++i) {
            positions[i] = saturate((corner.x + block_tables.column[i]) * scale.x +
                                    (corner.y + block_tables.row[i]) * scale.y);
        }
        return positions;
    }
    const Point scale{1 / extent.x, 1 / extent.y};
    const float first_stop = shading.first_stop;
    const float ramp_scale = 1 / (1 - first_stop);
    for (std::size_t i = 0; i < block_size; ++i) {
        const float radius = length(Point{(corner.x + block_tables.column[i]) * scale.x,
                                          (corner.y + block_tables.row[i]) * scale.y});
        positions[i] = saturate((radius - first_stop) * ramp_scale);
    }
    return positions;
}

bool is_opaque(const Shading& shading) {
    return shading.first.alpha == 1 && shading.last.alpha == 1;
}

enum class Coverage : std::uint8_t { none, partial, all };

/// Uses the signed distance at a square's centre to tell whether an edge may cross the square.
Coverage classify_square(const DrawCommand& command, Area area) {
    const float half = static_cast<float>(area.width) / 2;
    const float to_corner = (half - 0.5F) * std::numbers::sqrt2_v<float>;
    const float uncertainty = to_corner * command.shape.lipschitz_bound + command.edge_width() / 2;
    const float distance = distance_to(
        command.shape, {static_cast<float>(area.x) + half, static_cast<float>(area.y) + half});
    if (distance >= uncertainty) {
        return Coverage::none;
    }
    return distance <= -uncertainty ? Coverage::all : Coverage::partial;
}

class ShapeFiller {
public:
    ShapeFiller(const DrawCommand& command, Area clip, Target target)
        : command_(command), clip_(clip), target_(target) {}

    void fill_square(Area area) const {
        if (overlap(area, clip_).empty()) {
            return;
        }
        const Coverage coverage = classify_square(command_, area);
        if (coverage == Coverage::none) {
            return;
        }
        if (coverage == Coverage::all) {
            fill_inside(overlap(area, clip_));
        } else if (area.width == block_side) {
            fill_block(area, coverage_of(area));
        } else {
            const int half = area.width / 2;
            for (const int y : {area.y, area.y + half}) {
                fill_square({area.x, y, half, half});
                fill_square({area.x + half, y, half, half});
            }
        }
    }

private:
    Block coverage_of(Area block) const {
        Block coverage = distances_to(command_.shape, block.x, block.y);
        const float sharpness = 1 / command_.edge_width();
        for (float& value : coverage) {
            value = saturate(0.5F - value * sharpness);
        }
        if (command_.softness > 0) {
            for (float& value : coverage) {
                value = value * value * (3 - 2 * value);
            }
        }
        return coverage;
    }

    const Pixel* picture_at(int x, int y) const {
        return command_.picture->pixels.data() +
               std::ptrdiff_t{y - command_.area.y} * command_.area.width + (x - command_.area.x);
    }

    void fill_inside(Area area) const {
        if (command_.picture) {
            for (int y = area.y; y < area.bottom(); ++y) {
                std::copy_n(picture_at(area.x, y), area.width, row_of(target_, y) + area.x);
            }
            return;
        }
        if (command_.shading.type == Shading::Type::solid) {
            fill_flat(area);
            return;
        }
        Block all;
        all.fill(1);
        for (int y = area.y - area.y % block_side; y < area.bottom(); y += block_side) {
            for (int x = area.x - area.x % block_side; x < area.right(); x += block_side) {
                const Area block{x, y, block_side, block_side};
                if (is_opaque(command_.shading) && overlap(block, clip_) == block) {
                    overwrite_block(block);
                } else {
                    fill_block(block, all);
                }
            }
        }
    }

    void fill_flat(Area area) const {
        const Pixel colour = opaque_pixel(command_.shading.first);
        const Pixel weight = weight_of(command_.shading.first.alpha);
        for (int y = area.y; y < area.bottom(); ++y) {
            Pixel* const row = row_of(target_, y) + area.x;
            fill_span(row, row + area.width, colour, weight);
        }
    }

    using BlockPixels = std::array<Pixel, block_size>;

    /// Every way of filling a gradient calls this, so that they all round a pixel identically.
    BlockPixels gradient_pixels(const Block& positions) const {
        const Rgba first = command_.shading.first;
        const Rgba last = command_.shading.last;
        BlockPixels shades;
        for (std::size_t i = 0; i < block_size; ++i) {
            shades[i] = opaque_pixel(between(first, last, positions[i]), block_tables.dither[i]);
        }
        return shades;
    }

    /// This fast path is for a block that is inside the clip and covered by an opaque gradient.
    void overwrite_block(Area block) const {
        const BlockPixels shades = gradient_pixels(gradient_positions(command_.shading, block));
        for (int row = 0; row < block_side; ++row) {
            std::memcpy(row_of(target_, block.y + row) + block.x, shades.data() + row * block_side,
                        block_side * sizeof(Pixel));
        }
    }

    void fill_block(Area block, const Block& coverage) const {
        const float first = command_.shading.first.alpha;
        const float last = command_.shading.last.alpha;
        Block positions{};
        BlockPixels shades;
        if (command_.shading.type == Shading::Type::solid) {
            shades.fill(opaque_pixel(command_.shading.first));
        } else {
            positions = gradient_positions(command_.shading, block);
            shades = gradient_pixels(positions);
        }
        BlockPixels weights;
        for (std::size_t i = 0; i < block_size; ++i) {
            weights[i] = weight_of(coverage[i] * between(first, last, positions[i]));
        }
        blend_block(block, shades, weights);
    }

    void blend_block(Area block, const BlockPixels& shades, const BlockPixels& weights) const {
        const Area shown = overlap(block, clip_);
        for (int y = shown.y; y < shown.bottom(); ++y) {
            Pixel* const row = row_of(target_, y) + shown.x;
            const int start = (y - block.y) * block_side + shown.x - block.x;
            const Pixel* const shade =
                command_.picture ? picture_at(shown.x, y) : shades.data() + start;
            const Pixel* const weight = weights.data() + start;
            for (int x = 0; x < shown.width; ++x) {
                row[x] = blended(row[x], shade[x], weight[x]);
            }
        }
    }

    const DrawCommand& command_;
    Area clip_;
    Target target_;
};

void blend_mask(const DrawCommand& command, Area clip, Target target) {
    const Pixel colour = opaque_pixel(command.shading.first);
    const float opacity = command.shading.first.alpha / 255;
    for (int y = clip.y; y < clip.bottom(); ++y) {
        Pixel* const row = row_of(target, y) + clip.x;
        const std::uint8_t* const coverage = command.mask->coverage.data() +
                                             (y - command.area.y) * command.area.width +
                                             (clip.x - command.area.x);
        for (int x = 0; x < clip.width; ++x) {
            row[x] = blended(row[x], colour, weight_of(static_cast<float>(coverage[x]) * opacity));
        }
    }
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

/// Paints one square, skipping the commands that a later opaque command hides completely.
void paint_square(const CommandPointers& commands, Area square, Area clip, Target target) {
    const auto occluder =
        std::find_if(commands.rbegin(), commands.rend(), [&](const DrawCommand* command) {
            return !command->mask && is_opaque(command->shading) &&
                   overlap(command->area, clip) == clip &&
                   classify_square(*command, square) == Coverage::all;
        });
    for (auto at = occluder == commands.rend() ? commands.begin() : occluder.base() - 1;
         at != commands.end(); ++at) {
        const DrawCommand& command = **at;
        if (command.mask) {
            blend_mask(command, overlap(command.area, clip), target);
        } else {
            ShapeFiller(command, overlap(command.area, clip), target).fill_square(square);
        }
    }
}

} // namespace

// The squares are aligned to the target, not the clip, so that the clip cannot affect a pixel.
void rasterise(const DisplayList& commands, Area clip, Target target) {
    for (int y = clip.y - clip.y % largest_square; y < clip.bottom(); y += largest_square) {
        const Area band = overlap({clip.x, y, clip.width, largest_square}, clip);
        const CommandPointers in_band = commands_touching(commands, band);
        for (int x = clip.x - clip.x % largest_square; x < clip.right(); x += largest_square) {
            const Area square{x, y, largest_square, largest_square};
            const Area shown = overlap(square, clip);
            paint_square(commands_touching(in_band, shown), square, shown, target);
        }
    }
}

} // namespace chimp::draw
