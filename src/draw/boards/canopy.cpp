#include "material.hpp"

// The canopy's board is a woven mat in a frame of bamboo, and its walls are thick leaves.

namespace chimp::draw::boards {
namespace {
namespace canopy {

constexpr Rgba mat = rgb(0xF0F4CE);
constexpr Rgba green = rgb(0x2F9A5C);

void draw_blossom(const Canvas& canvas) {
    canvas.fill(star(5, 0.62F, 0.1F, 0.38F), radial({}, {1, 1}, rgb(0xE0527C), rgb(0xFFB0C2)));
    canvas.fill(disc({}, 0.24F), rgb(0xFFE08A));
}

void draw_grain(const Canvas& canvas, Rng& /*rng*/) {
    const Shape strands = line({{0.07F, 0.12F}, {0.38F, 0.12F}}, 0.06F) |
                          line({{0.07F, 0.23F}, {0.38F, 0.23F}}, 0.06F) |
                          line({{0.07F, 0.34F}, {0.38F, 0.34F}}, 0.06F);
    for (int quarter = 0; quarter < 4; ++quarter) {
        canvas.fill(placed(strands, {}, 1, 2 * pi * fraction(quarter, 4)), rgb(0xE7EDC1));
    }
}

void draw_wall(const Canvas& canvas, Rect face, Rng& rng) {
    draw_block(canvas, face, rgb(0x124A38));
    for (int row = 2; row >= 0; --row) {
        const Rgba colour = between(rgb(0x4DB268), rgb(0x1D7650), fraction(row, 2));
        const float y = between(-0.45F, 0.02F, fraction(row, 2));
        for (const float x : {-0.26F, 0.26F, -0.09F, 0.09F}) {
            const float angle = pi / 2 - 1.4F * x + rng(-0.2F, 0.2F);
            draw_blade(canvas.within({x, y}, rng(0.4F, 0.46F), angle),
                       darker(colour, rng(0, 0.16F)));
        }
    }
}

void draw_side(const Canvas& canvas, Direction outward, Rng& rng) {
    const Canvas side = facing(canvas, outward);
    const Rect pole{-0.62F, -0.1F, 1.24F, 0.18F};
    side.fill(rounded(pole, 0.02F), vertical(pole, rgb(0xC2D866), rgb(0x6C9C38)));
    const float x = rng(-0.2F, 0.2F);
    side.fill_outlined(rounded({x - 0.035F, -0.115F, 0.07F, 0.21F}, 0.03F), rgb(0xDDE69A),
                       rgb(0x4C7A2C), 0.018F);
    if (rng(0, 1) < 0.45F) {
        draw_blade(side.within({x, -0.05F}, 0.34F, -0.4F), green);
        draw_blade(side.within({x, -0.05F}, 0.3F, 0.1F), lighter(green, 0.12F));
    }
}

void draw_corner(const Canvas& canvas, Point outward) {
    const float angle = std::atan2(outward.y, outward.x);
    for (const float turn : {-2.2F, 2.2F, -1.5F, 1.5F, -0.5F, 0.5F}) {
        draw_blade(canvas.within({}, 0.17F + 0.11F * std::abs(turn), angle + turn),
                   darker(green, 0.1F * std::abs(turn)));
    }
    draw_blossom(canvas.within({}, 0.125F, angle));
}

} // namespace canopy
} // namespace

Material canopy_material() {
    return {.tray = rgb(0x1B5540),
            .underside = rgb(0x04201A),
            .grout = rgb(0xB5CB8A),
            .floor = canopy::mat,
            .wall = rgb(0x1F7650),
            .tray_corner = 0.14F,
            .floor_corner = 0.07F,
            .draw_grain = canopy::draw_grain,
            .draw_wall = canopy::draw_wall,
            .draw_side = canopy::draw_side,
            .draw_corner = canopy::draw_corner};
}

} // namespace chimp::draw::boards
