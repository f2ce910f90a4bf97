#include "material.hpp"

// The clouds' board is a white cloud with a rainbow, and its walls are crags that rise from it.

namespace chimp::draw::boards {
namespace {
namespace clouds {

constexpr Rgba crag = rgb(0x636A8C);
constexpr Rgba vapour = rgb(0xFBFAFF);

/// Only a crescent is shaded, so that the puffs run together into one cloud.
void draw_puff(const Canvas& canvas, Point centre, float radius) {
    canvas.fill(disc(centre, radius),
                linear(centre, vapour, centre + Point{0, radius}, rgb(0xCFD0F2)));
    canvas.fill(disc(centre - Point{0.01F, 0.025F}, radius - 0.02F), vapour);
}

void draw_rainbow(const Canvas& canvas) {
    float radius = 0.6F;
    for (const std::uint32_t band : {0xF58AA0U, 0xFFC078U, 0xFFF09AU, 0x8FE0B8U, 0x8CB4F5U}) {
        canvas.fill(line(arc({}, radius, -0.85F * pi, -0.15F * pi), 0.052F), rgb(band));
        radius -= 0.046F;
    }
}

void draw_grain(const Canvas& canvas, Rng& rng) {
    const float x = rng(-0.12F, 0.12F);
    const Shape bank =
        disc({x - 0.3F, 0.42F}, 0.2F) | disc({x, 0.4F}, 0.25F) | disc({x + 0.31F, 0.44F}, 0.2F);
    canvas.fill(square({}, 0.46F, 0.22F) & bank, rgb(0xF4EEF7));
}

void draw_wall(const Canvas& canvas, Rect face, Rng& rng) {
    canvas.fill(rounded(face, 0.16F), darker(crag, 0.38F));
    for (const float x : {-0.29F, 0.29F, 0.0F}) {
        const float top = x == 0 ? rng(-0.3F, -0.14F) : rng(-0.4F, -0.33F);
        canvas.fill(
            rounded({x - 0.165F, top, 0.33F, 0.44F - top}, 0.1F),
            linear({x - 0.14F, 0}, lighter(crag, 0.14F), {x + 0.16F, 0}, darker(crag, 0.25F)));
        const float y = rng(0.04F, 0.2F);
        canvas.fill(line({{x - 0.15F, y}, {x - 0.04F, y + 0.03F}, {x + 0.05F, y}}, 0.022F) |
                        line({{x + 0.02F, y + 0.14F}, {x + 0.15F, y + 0.11F}}, 0.022F),
                    darker(crag, 0.42F));
        const Shape shrubs = mirrored(disc({0, -0.01F}, 0.085F) | disc({0.1F, 0.03F}, 0.07F));
        canvas.fill(placed(shrubs, {x, top + 0.025F}), rgb(0x27705E));
        canvas.fill(placed(shrubs, {x, top}), rgb(0x58AC84));
    }
}

void draw_side(const Canvas& canvas, Direction outward, Rng& rng) {
    const Point along = is_horizontal(outward) ? Point{0, 1} : Point{1, 0};
    const float at = rng(-0.1F, 0.1F);
    const Point inward = step_towards(outward) * -0.14F;
    draw_puff(canvas, along * (at - 0.32F), rng(0.13F, 0.16F));
    draw_puff(canvas, along * (at + 0.34F), rng(0.13F, 0.16F));
    draw_puff(canvas, along * at + inward, rng(0.26F, 0.31F));
}

void draw_corner(const Canvas& canvas, Point outward) {
    if (outward == Point{-1, -1}) {
        draw_rainbow(canvas.within({0.55F, 0.42F}));
        draw_puff(canvas, {1.02F, 0.02F}, 0.17F);
    }
    draw_puff(canvas, outward * -0.08F, 0.25F);
}

} // namespace clouds
} // namespace

Material clouds_material() {
    return {.tray = clouds::vapour,
            .underside = rgb(0x3F4FA8),
            .grout = rgb(0xCBC2EC),
            .floor = rgb(0xFDF8F6),
            .wall = clouds::crag,
            .floor_corner = 0.22F,
            .draw_grain = clouds::draw_grain,
            .draw_wall = clouds::draw_wall,
            .draw_side = clouds::draw_side,
            .draw_corner = clouds::draw_corner};
}

} // namespace chimp::draw::boards
