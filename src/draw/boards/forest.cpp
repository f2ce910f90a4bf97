#include "material.hpp"

// The forest's board is a slab of pale wood in mossy bark, and its walls are stumps.

namespace chimp::draw::boards {
namespace {
namespace forest {

constexpr Rgba bark = rgb(0x6B4528);
constexpr Rgba furrow = rgb(0x3E2614);
constexpr Rgba moss = rgb(0x6FA33A);
constexpr Rgba sapwood = rgb(0xF8EAC6);

/// Draws a cushion of moss that is about 1 unit wide.
void draw_moss(const Canvas& canvas) {
    const Shape cushion = disc({-0.36F, 0.03F}, 0.15F) | disc({-0.13F, -0.03F}, 0.21F) |
                          disc({0.15F, 0.02F}, 0.19F) | disc({0.37F, 0}, 0.13F);
    canvas.fill(placed(cushion, {0, 0.06F}), darker(moss, 0.42F));
    canvas.fill(cushion, moss);
    canvas.fill(disc({-0.18F, -0.1F}, 0.055F) | disc({-0.05F, -0.04F}, 0.035F) |
                    disc({0.17F, -0.05F}, 0.045F),
                rgb(0xA9CF5E));
}

void draw_grain(const Canvas& canvas, Rng& rng) {
    const Point heart = unit_vector(rng(0.5F, 1.1F)) * 1.1F;
    const Shape rings = outline(outline(ring(heart, 1.12F, 0.42F), 0.2F), 0.022F);
    canvas.fill(square({}, 0.44F, tile_corner) & rings, darker(sapwood, 0.045F));
}

void draw_wall(const Canvas& canvas, Rect face, Rng& rng) {
    draw_block(canvas, face, rgb(0x35592C));
    const Shape trunk = polygon({{-0.33F, -0.22F},
                                 {0.33F, -0.22F},
                                 {0.35F, 0.14F},
                                 {0.43F, 0.34F},
                                 {0.22F, 0.31F},
                                 {0.07F, 0.4F},
                                 {-0.12F, 0.32F},
                                 {-0.43F, 0.35F},
                                 {-0.35F, 0.13F}},
                                0.025F);
    canvas.fill_outlined(trunk, linear({-0.3F, 0}, rgb(0x8A5C34), {0.4F, 0}, darker(bark, 0.15F)),
                         furrow, 0.018F);
    canvas.fill(line({{-0.2F, -0.05F}, {-0.21F, 0.15F}, {-0.27F, 0.27F}}, 0.028F) |
                    line({{-0.04F, 0.04F}, {-0.06F, 0.24F}}, 0.028F) |
                    line({{0.11F, -0.02F}, {0.11F, 0.14F}}, 0.028F) |
                    line({{0.23F, 0.02F}, {0.25F, 0.26F}}, 0.028F),
                furrow);
    const Point cut{0, -0.235F};
    canvas.fill_outlined(oval(cut, {0.36F, 0.19F}), rgb(0xCDA068), furrow, 0.028F);
    canvas.fill(outline(oval(cut, {0.22F, 0.105F}), 0.018F) |
                    outline(oval(cut, {0.1F, 0.045F}), 0.018F),
                rgb(0xA0743F));
    const float side = either_side(rng);
    draw_moss(canvas.within({0.22F * side, -0.1F}, 0.42F, -0.45F * side));
    draw_moss(canvas.within({-0.24F * side, 0.33F}, 0.36F));
}

void draw_side(const Canvas& canvas, Direction outward, Rng& rng) {
    const Canvas side = facing(canvas, outward);
    for (const float y : {-0.062F, -0.005F, 0.052F}) {
        const float from = rng(-0.55F, -0.1F);
        const float to = from + rng(0.4F, 0.62F);
        const Shape ridge =
            taper({{from, y}, {between(from, to, 0.5F), y - 0.012F}, {to, y}}, 0.04F, 0.018F);
        side.fill(placed(ridge, {0, 0.02F}), furrow);
        side.fill(ridge, rgb(0x8A5E36));
    }
    if (rng(0, 1) < (outward == Direction::up ? 0.8F : 0.4F)) {
        const float x = rng(-0.25F, 0.25F);
        draw_moss(side.within({x, -0.04F}, rng(0.36F, 0.52F)));
    }
}

void draw_corner(const Canvas& canvas, Point outward) {
    draw_moss(canvas.within({}, 0.5F, 0.7F * outward.x * -outward.y));
    if (outward.x == outward.y) {
        const Rgba stalk = rgb(0xF0E2BC);
        draw_toadstool(canvas.within({0.12F, 0.03F}, 0.17F, 0.3F), rgb(0xD9803A), stalk);
        draw_toadstool(canvas.within({-0.02F, 0.06F}, 0.26F, -0.15F), rgb(0xCF4A36), stalk);
    }
}

} // namespace forest
} // namespace

Material forest_material() {
    return {.tray = forest::bark,
            .underside = rgb(0x1C0F06),
            .grout = rgb(0xD9B97F),
            .floor = forest::sapwood,
            .wall = forest::bark,
            .draw_grain = forest::draw_grain,
            .draw_wall = forest::draw_wall,
            .draw_side = forest::draw_side,
            .draw_corner = forest::draw_corner};
}

} // namespace chimp::draw::boards
