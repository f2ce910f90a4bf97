#include "material.hpp"

// The falls' board is snow on dark rock, with icicles and water, and its walls are boulders.

namespace chimp::draw::boards {
namespace {
namespace falls {

constexpr Rgba rock = rgb(0x3A4859);
constexpr Rgba snow = rgb(0xFAFAFA);

void draw_snow(const Canvas& canvas, const Shape& drift) {
    canvas.fill(placed(drift, {0, 0.022F}), rgb(0xA9C0DA));
    canvas.fill(drift, snow);
}

void draw_icicles(const Canvas& canvas, Rng& rng) {
    for (const float x : {-0.4F, -0.24F, -0.08F, 0.08F, 0.24F, 0.4F}) {
        canvas.fill(taper({{x, 0}, {x, rng(0.1F, 0.23F)}}, 0.085F, 0.008F),
                    linear({0, 0}, rgb(0xE6F6FF), {0, 0.25F}, rgb(0x8FD2F0)));
    }
}

void draw_cascade(const Canvas& canvas) {
    const Rect sheet{-0.26F, -0.08F, 0.52F, 0.33F};
    canvas.fill(rounded(sheet, 0.03F), vertical(sheet, rgb(0x3C9CD4), rgb(0x8FD8F2)));
    canvas.fill(line({{-0.16F, -0.03F}, {-0.16F, 0.12F}}, 0.026F) |
                    line({{-0.05F, 0.05F}, {-0.05F, 0.2F}}, 0.026F) |
                    line({{0.06F, -0.04F}, {0.06F, 0.09F}}, 0.026F) |
                    line({{0.17F, 0.02F}, {0.17F, 0.18F}}, 0.026F),
                rgb(0xE0F6FF));
    canvas.fill(mirrored(disc({0, 0.25F}, 0.065F) | disc({0.12F, 0.255F}, 0.055F) |
                         disc({0.24F, 0.24F}, 0.06F)),
                snow);
}

void draw_grain(const Canvas& canvas, Rng& rng) {
    for (const float y : {-0.2F, 0.24F}) {
        const float x = rng(-0.36F, 0);
        canvas.fill(
            taper({{x, y}, {x + 0.12F, y - 0.04F}, {x + 0.24F, y - 0.035F}, {x + 0.36F, y + 0.01F}},
                  0.04F, 0.012F),
            rgb(0xEBEEF3));
    }
}

void draw_wall(const Canvas& canvas, Rect /*face*/, Rng& rng) {
    const Point ridge{rng(-0.14F, 0.14F), 0.05F};
    canvas.fill(polygon({{-0.33F, -0.44F},
                         {0.3F, -0.44F},
                         {0.43F, -0.28F},
                         {0.45F, 0.3F},
                         {0.36F, 0.44F},
                         {-0.38F, 0.44F},
                         {-0.45F, 0.28F},
                         {-0.43F, -0.27F}},
                        0.03F),
                darker(rock, 0.25F));
    canvas.fill(polygon({{-0.41F, -0.27F}, {0.05F, -0.35F}, ridge, {-0.2F, 0.3F}, {-0.43F, 0.24F}}),
                lighter(rock, 0.16F));
    canvas.fill(polygon({{0.05F, -0.35F}, {0.41F, -0.27F}, {0.42F, 0.16F}, {0.24F, 0.27F}, ridge}),
                lighter(rock, 0.03F));
    const Shape cap = rounded({-0.37F, -0.43F, 0.72F, 0.17F}, 0.085F);
    draw_snow(canvas,
              smooth_union(cap,
                           disc({ridge.x - 0.14F, -0.25F}, 0.075F) | disc({0.23F, -0.26F}, 0.055F),
                           0.08F));
}

void draw_side(const Canvas& canvas, Direction outward, Rng& rng) {
    draw_rocky_side(canvas, outward, rock, rng);
    if (outward == Direction::up) {
        const float x = rng(-0.25F, 0.25F);
        draw_snow(canvas, smooth_union(line({{-0.52F, -0.085F}, {0.52F, -0.085F}}, 0.11F),
                                       disc({x, -0.02F}, 0.06F) | oval({-x, -0.11F}, {0.2F, 0.07F}),
                                       0.08F));
    } else if (outward == Direction::down && rng(0, 1) < 0.3F) {
        draw_cascade(canvas.within({0, -0.03F}, 0.85F));
    } else if (outward == Direction::down) {
        draw_icicles(canvas, rng);
        draw_snow(canvas, line({{-0.46F, -0.02F}, {0.46F, -0.02F}}, 0.07F));
    }
}

void draw_corner(const Canvas& canvas, Point outward) {
    if (outward.y < 0) {
        draw_snow(canvas, smooth_union(oval({-0.06F * outward.x, -0.06F}, {0.17F, 0.09F}),
                                       disc({0.06F * outward.x, 0.05F}, 0.07F), 0.08F));
    }
}

} // namespace falls
} // namespace

Material falls_material() {
    return {.tray = falls::rock,
            .underside = rgb(0x08121E),
            .grout = rgb(0xB7C0CE),
            .floor = falls::snow,
            .wall = falls::rock,
            .floor_corner = 0.15F,
            .draw_grain = falls::draw_grain,
            .draw_wall = falls::draw_wall,
            .draw_side = falls::draw_side,
            .draw_corner = falls::draw_corner};
}

} // namespace chimp::draw::boards
