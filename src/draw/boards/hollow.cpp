#include "material.hpp"

// The hollow's board is slate among dark roots, and glowing fungi grow on its rim and walls.

namespace chimp::draw::boards {
namespace {
namespace hollow {

constexpr Rgba slate = rgb(0xD6D2DE);
constexpr Rgba teal = rgb(0x3FDCCB);
constexpr Rgba violet = rgb(0xB67CF2);

void draw_glow(const Canvas& canvas, Point centre, float radius, Rgba colour) {
    canvas.fill(disc(centre, radius),
                radial(centre, {radius, radius}, faded(colour, 0.5F), faded(colour, 0)));
}

/// Draws a glowing clump that stands on (0, 0) and is 1 unit tall.
void draw_fungi(const Canvas& canvas, Rgba colour) {
    const Rgba stalk = lighter(colour, 0.6F);
    draw_glow(canvas, {0, -0.55F}, 1.1F, colour);
    draw_toadstool(canvas.within({0.4F, 0}, 0.6F, 0.4F), colour, stalk);
    draw_toadstool(canvas.within({-0.42F, 0}, 0.45F, -0.5F), colour, stalk);
    draw_toadstool(canvas.within({}, 1, -0.08F), colour, stalk);
}

void draw_grain(const Canvas& canvas, Rng& rng) {
    const float y = rng(0.05F, 0.25F);
    const Canvas turned = canvas.within({}, 1, rng(0, 1) < 0.5F ? 0 : pi);
    turned.fill(polygon({{-0.45F, y},
                         {-0.2F, y + 0.04F},
                         {-0.1F, y + 0.13F},
                         {0.16F, y + 0.15F},
                         {0.3F, 0.45F},
                         {-0.45F, 0.45F}}),
                darker(slate, 0.04F));
    turned.fill(polygon({{0.45F, -0.45F}, {0.45F, -y}, {0.28F, -y - 0.1F}, {0.1F, -0.45F}}),
                lighter(slate, 0.13F));
}

void draw_wall(const Canvas& canvas, Rect face, Rng& rng) {
    canvas.fill(rounded(face, 0.08F), rgb(0x14152F));
    for (const float y : {0.22F, 0.0F, -0.22F, -0.44F}) {
        const float joint = rng(-0.22F, 0.22F);
        const Rect left{-0.44F, y, joint + 0.425F, 0.195F};
        const Rect right{joint + 0.015F, y, 0.425F - joint, 0.195F};
        canvas.fill(rounded(left, 0.05F) | rounded(right, 0.05F),
                    vertical(left, rgb(0x454878), rgb(0x282A52)));
    }
    const float side = either_side(rng);
    draw_fungi(canvas.within({0.16F * side, 0.42F}, 0.36F), teal);
    draw_fungi(canvas.within({-0.24F * side, -0.12F}, 0.22F), violet);
}

void draw_side(const Canvas& canvas, Direction outward, Rng& rng) {
    const Canvas side = facing(canvas, outward);
    for (const float sway : {-0.05F, 0.05F}) {
        const Points root = sampled(10, [=](float t) {
            return Point{t - 0.5F, sway * std::cos(2 * pi * t) - 0.01F};
        });
        side.fill(line(root, 0.055F), sway < 0 ? rgb(0x454A88) : rgb(0x6870B4));
    }
    const float x = rng(-0.25F, 0.25F);
    if (!is_horizontal(outward) && rng(0, 1) < 0.6F) {
        const Rgba colour = rng(0, 1) < 0.6F ? teal : violet;
        draw_fungi(canvas.within({x, outward == Direction::up ? 0.06F : 0.16F}, 0.24F), colour);
        return;
    }
    const Rgba firefly = rgb(0xE4F584);
    draw_glow(side, {x, -0.03F}, 0.11F, firefly);
    side.fill(disc({x, -0.03F}, 0.02F), firefly);
}

void draw_corner(const Canvas& canvas, Point outward) {
    draw_fungi(canvas.within({-0.03F * outward.x, outward.y < 0 ? 0.08F : 0.16F}, 0.25F),
               outward.x == outward.y ? teal : violet);
}

} // namespace hollow
} // namespace

Material hollow_material() {
    return {.tray = rgb(0x24264E),
            .underside = black,
            .grout = rgb(0x686A94),
            .floor = hollow::slate,
            .wall = rgb(0x2C2E58),
            .floor_corner = 0.06F,
            .draw_grain = hollow::draw_grain,
            .draw_wall = hollow::draw_wall,
            .draw_side = hollow::draw_side,
            .draw_corner = hollow::draw_corner};
}

} // namespace chimp::draw::boards
