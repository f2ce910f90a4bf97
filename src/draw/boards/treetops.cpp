#include "material.hpp"

// The treetops' board is a deck of planks with a rope round it, and its walls are lashed logs.

namespace chimp::draw::boards {
namespace {
namespace treetops {

constexpr Rgba plank = rgb(0xFBDFC0);
constexpr Rgba timber = rgb(0x8A4A38);
constexpr Rgba hemp = rgb(0xEDC27E);

/// Draws a level rope that is 1 unit long and centred on (0, 0).
void draw_rope(const Canvas& canvas) {
    constexpr int twists = 9;
    canvas.fill(line({{-0.48F, 0.008F}, {0.48F, 0.008F}}, 0.11F), darker(hemp, 0.55F));
    for (int twist = 0; twist < twists; ++twist) {
        const float x = fraction(2 * twist + 1, 2 * twists) - 0.5F;
        canvas.fill(line({{x - 0.035F, 0.026F}, {x + 0.035F, -0.026F}}, 0.056F), hemp);
    }
}

void draw_grain(const Canvas& canvas, Rng& rng) {
    for (const float y : {-0.31F, 0.0F, 0.31F}) {
        canvas.fill(rounded({-0.46F, y - 0.15F, 0.92F, 0.3F}, 0.02F), darker(plank, rng(0, 0.03F)));
    }
    canvas.fill(rounded({-0.46F, -0.165F, 0.92F, 0.02F}, 0) |
                    rounded({-0.46F, 0.145F, 0.92F, 0.02F}, 0) |
                    mirrored(disc({0.4F, -0.31F}, 0.017F) | disc({0.4F, 0}, 0.017F) |
                             disc({0.4F, 0.31F}, 0.017F)),
                rgb(0xEFCCAA));
}

void draw_wall(const Canvas& canvas, Rect face, Rng& rng) {
    canvas.fill(rounded(face, 0.06F), rgb(0x3A1C28));
    for (const float x : {-0.305F, 0.0F, 0.305F}) {
        const float top = rng(-0.47F, -0.4F);
        canvas.fill(rounded({x - 0.145F, top, 0.29F, 0.45F - top}, 0.09F),
                    linear({x - 0.1F, 0}, rgb(0xA8603F), {x + 0.15F, 0}, darker(timber, 0.3F)));
        canvas.fill_outlined(oval({x, top + 0.085F}, {0.145F, 0.085F}), rgb(0xDB9E6C), timber,
                             0.022F);
    }
    draw_rope(canvas.within({0, 0.06F}, 0.88F));
    draw_rope(canvas.within({0, 0.17F}, 0.88F));
}

void draw_side(const Canvas& canvas, Direction outward, Rng& /*rng*/) {
    draw_rope(facing(canvas, outward));
}

void draw_corner(const Canvas& canvas, Point outward) {
    if (outward.y < 0) {
        for (const float turn : {-1.5F, 1.5F, -0.9F, 0.9F, -0.3F, 0.3F}) {
            draw_blade(
                canvas.within({}, 0.2F + 0.07F * std::abs(turn), turn - pi / 2 + 0.3F * outward.x),
                rgb(0x5C8A48));
        }
    }
    canvas.fill(disc({0, 0.05F}, 0.14F), darker(timber, 0.4F));
    canvas.fill_outlined(disc({}, 0.14F), rgb(0xDB9E6C), timber, 0.035F);
    canvas.fill(ring({}, 0.05F, 0.016F), rgb(0xB5744A));
}

} // namespace treetops
} // namespace

Material treetops_material() {
    return {.tray = rgb(0x63323A),
            .underside = rgb(0x1E0C22),
            .grout = rgb(0xC08A6A),
            .floor = treetops::plank,
            .wall = treetops::timber,
            .tray_corner = 0.1F,
            .floor_corner = 0.035F,
            .draw_grain = treetops::draw_grain,
            .draw_wall = treetops::draw_wall,
            .draw_side = treetops::draw_side,
            .draw_corner = treetops::draw_corner};
}

} // namespace chimp::draw::boards
