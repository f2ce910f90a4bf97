#include "stroke.hpp"

#include "field.hpp"

namespace chimp::app {
namespace {

/// Squares this big are tried first, and quartered for as long as an edge may cross them.
constexpr int widest_square = 8 * block_side;

/// Weights of blending run from 0 to this.
constexpr Pixel full_weight = 256;

Pixel* row_of(Target target, int y) {
    return target.pixels + std::ptrdiff_t{y} * (target.pitch / int{sizeof(Pixel)});
}

constexpr Pixel whole(float value) {
    return static_cast<Pixel>(static_cast<int>(value));
}

/// `rounding`, from 0 to just under 1, is where dither comes in.
constexpr Pixel opaque_pixel(Rgba colour, float rounding = 0.5F) {
    return 0xFF000000U | whole(colour.red * 255 + rounding) << 16U |
           whole(colour.green * 255 + rounding) << 8U | whole(colour.blue * 255 + rounding);
}

constexpr Pixel weight_of(float opacity) {
    return whole(opacity * full_weight + 0.5F);
}

/// Two channels to a multiplication. Over a clear pixel the result is premultiplied.
constexpr Pixel blended(Pixel under, Pixel over, Pixel weight) {
    constexpr Pixel pair = 0x00FF00FFU;
    constexpr Pixel half = 0x00800080U;
    const Pixel rest = full_weight - weight;
    const Pixel red_blue = (under & pair) * rest + (over & pair) * weight + half;
    const Pixel alpha_green = (under >> 8U & pair) * rest + (over >> 8U & pair) * weight + half;
    return (red_blue >> 8U & pair) | (alpha_green & ~pair);
}

/// Where each pixel lies in a block, and its threshold in an ordered dither, which keeps wide
/// gradients from showing bands.
struct BlockPlan {
    Block column{};
    Block row{};
    Block dither{};
};

constexpr BlockPlan block_plan = [] {
    constexpr std::array<float, 16> bayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    BlockPlan plan;
    for (std::size_t i = 0; i < block_size; ++i) {
        const std::size_t column = i % block_side;
        const std::size_t row = i / block_side;
        plan.column[i] = static_cast<float>(column) + 0.5F;
        plan.row[i] = static_cast<float>(row) + 0.5F;
        plan.dither[i] = (bayer[row % 4 * 4 + column % 4] + 0.5F) / 16;
    }
    return plan;
}();

/// How far each pixel of a block is from a gradient's first colour to its last.
Block gradient_parts(const Brush& brush, Area block) {
    const Point corner =
        Point{static_cast<float>(block.x), static_cast<float>(block.y)} - brush.origin;
    const Point reach = brush.reach;
    Block parts;
    if (brush.kind == Brush::Kind::linear) {
        const Point gauge = reach * (1 / (reach.x * reach.x + reach.y * reach.y));
        for (std::size_t i = 0; i < block_size; ++i) {
            parts[i] = unit((corner.x + block_plan.column[i]) * gauge.x +
                            (corner.y + block_plan.row[i]) * gauge.y);
        }
        return parts;
    }
    const Point gauge{1 / reach.x, 1 / reach.y};
    const float hold = brush.hold;
    const float haste = 1 / (1 - hold);
    for (std::size_t i = 0; i < block_size; ++i) {
        const float out = length(Point{(corner.x + block_plan.column[i]) * gauge.x,
                                       (corner.y + block_plan.row[i]) * gauge.y});
        parts[i] = unit((out - hold) * haste);
    }
    return parts;
}

class ShapeFiller {
public:
    ShapeFiller(const Stroke& stroke, Area clip, Target target)
        : stroke_(stroke), clip_(clip), target_(target), edge_(std::max(stroke.softness, 1.0F)) {}

    /// The squares are aligned to the target and not to the clip, so that every clip sees the same.
    void fill() const {
        for (int y = clip_.y - clip_.y % widest_square; y < clip_.bottom(); y += widest_square) {
            for (int x = clip_.x - clip_.x % widest_square; x < clip_.right(); x += widest_square) {
                fill_square({x, y, widest_square, widest_square});
            }
        }
    }

private:
    void fill_square(Area area) const {
        if (overlap(area, clip_).empty()) {
            return;
        }
        const int half = area.width / 2;
        const Point centre{static_cast<float>(area.x + half), static_cast<float>(area.y + half)};
        const float to_corner = (static_cast<float>(half) - 0.5F) * std::numbers::sqrt2_v<float>;
        const float doubt = to_corner * stroke_.shape.steepness + edge_ / 2;
        const float away = distance_to(stroke_.shape, centre);
        if (away >= doubt) {
            return;
        }
        if (away <= -doubt) {
            fill_inside(overlap(area, clip_));
        } else if (area.width == block_side) {
            fill_block(area, cover_of(area));
        } else {
            for (const int y : {area.y, area.y + half}) {
                fill_square({area.x, y, half, half});
                fill_square({area.x + half, y, half, half});
            }
        }
    }

    Block cover_of(Area block) const {
        Block cover = distances_to(stroke_.shape, block.x, block.y);
        const float sharpness = 1 / edge_;
        for (float& part : cover) {
            part = unit(0.5F - part * sharpness);
        }
        if (stroke_.softness > 0) {
            for (float& part : cover) {
                part = part * part * (3 - 2 * part);
            }
        }
        return cover;
    }

    void fill_inside(Area area) const {
        if (stroke_.brush.kind == Brush::Kind::solid) {
            fill_flat(area);
            return;
        }
        Block all;
        all.fill(1);
        for (int y = area.y - area.y % block_side; y < area.bottom(); y += block_side) {
            for (int x = area.x - area.x % block_side; x < area.right(); x += block_side) {
                fill_block({x, y, block_side, block_side}, all);
            }
        }
    }

    void fill_flat(Area area) const {
        const Pixel colour = opaque_pixel(stroke_.brush.first);
        const Pixel weight = weight_of(stroke_.brush.first.alpha);
        for (int y = area.y; y < area.bottom(); ++y) {
            Pixel* const row = row_of(target_, y) + area.x;
            if (weight == full_weight) {
                std::fill_n(row, area.width, colour);
                continue;
            }
            for (int x = 0; x < area.width; ++x) {
                row[x] = blended(row[x], colour, weight);
            }
        }
    }

    using BlockPixels = std::array<Pixel, block_size>;

    void fill_block(Area block, const Block& cover) const {
        const Rgba first = stroke_.brush.first;
        const Rgba last = stroke_.brush.last;
        BlockPixels shades;
        BlockPixels weights;
        if (stroke_.brush.kind == Brush::Kind::solid) {
            shades.fill(opaque_pixel(first));
            for (std::size_t i = 0; i < block_size; ++i) {
                weights[i] = weight_of(cover[i] * first.alpha);
            }
        } else {
            const Block parts = gradient_parts(stroke_.brush, block);
            for (std::size_t i = 0; i < block_size; ++i) {
                const Rgba shade = between(first, last, parts[i]);
                shades[i] = opaque_pixel(shade, block_plan.dither[i]);
                weights[i] = weight_of(cover[i] * shade.alpha);
            }
        }
        blend_block(block, shades, weights);
    }

    void blend_block(Area block, const BlockPixels& shades, const BlockPixels& weights) const {
        const Area shown = overlap(block, clip_);
        for (int y = shown.y; y < shown.bottom(); ++y) {
            Pixel* const row = row_of(target_, y) + shown.x;
            const int start = (y - block.y) * block_side + shown.x - block.x;
            const Pixel* const shade = shades.data() + start;
            const Pixel* const weight = weights.data() + start;
            for (int x = 0; x < shown.width; ++x) {
                row[x] = blended(row[x], shade[x], weight[x]);
            }
        }
    }

    const Stroke& stroke_;
    Area clip_;
    Target target_;
    float edge_; ///< The width over which cover goes from none to all.
};

void fill_stencil(const Stroke& stroke, Area clip, Target target) {
    const Pixel colour = opaque_pixel(stroke.brush.first);
    const float opacity = stroke.brush.first.alpha / 255;
    for (int y = clip.y; y < clip.bottom(); ++y) {
        Pixel* const row = row_of(target, y) + clip.x;
        const std::uint8_t* const cover = stroke.stencil->cover.data() +
                                          (y - stroke.area.y) * stroke.area.width +
                                          (clip.x - stroke.area.x);
        for (int x = 0; x < clip.width; ++x) {
            row[x] = blended(row[x], colour, weight_of(static_cast<float>(cover[x]) * opacity));
        }
    }
}

} // namespace

void rasterise(const Strokes& strokes, Area clip, Target target) {
    for (const auto& stroke : strokes) {
        const Area shown = overlap(stroke->area, clip);
        if (shown.empty()) {
            continue;
        }
        if (stroke->stencil) {
            fill_stencil(*stroke, shown, target);
        } else {
            ShapeFiller(*stroke, shown, target).fill();
        }
    }
}

} // namespace chimp::app
