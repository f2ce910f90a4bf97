#include "material.hpp"

// The board among the stars is midnight blue with a silver floor, and has constellations for walls.

namespace chimp::draw::boards {
namespace {
namespace stars {

constexpr Rgba midnight = rgb(0x2A3A7C);
constexpr Rgba starlight = rgb(0xFFEFB0);

Shape twinkle(Point centre, float radius) {
    return placed(star(4, radius, 0.3F * radius, 0.08F * radius), centre);
}

void draw_grain(const Canvas& canvas, Rng& rng) {
    const float side = either_side(rng);
    const float y = rng(0.24F, 0.32F);
    canvas.fill(twinkle({0.3F * side, -y}, 0.08F) | twinkle({-0.32F * side, y}, 0.05F),
                rgb(0xE2E2F4));
}

void draw_wall(const Canvas& canvas, Rect face, Rng& rng) {
    draw_block(canvas, face, rgb(0x1E2A66), 0.16F);
    Points corners;
    for (const float x : {-0.28F, -0.09F, 0.1F, 0.28F}) {
        corners.push_back({x, rng(-0.3F, 0.2F)});
    }
    canvas.fill(line(corners, 0.014F), faded(starlight, 0.35F));
    for (const Point corner : corners) {
        canvas.fill(twinkle(corner, rng(0.05F, 0.085F)), starlight);
    }
}

void draw_side(const Canvas& canvas, Direction outward, Rng& rng) {
    const Canvas side = facing(canvas, outward);
    side.fill(twinkle({rng(-0.1F, 0.1F), 0}, 0.075F), starlight);
    side.fill(disc({-0.32F, 0.01F}, 0.016F) | disc({0.34F, -0.02F}, 0.02F), faded(starlight, 0.7F));
}

void draw_corner(const Canvas& canvas, Point outward) {
    const Shape crescent = disc({}, 0.14F) - disc(outward * -0.055F, 0.12F);
    canvas.fill(crescent, starlight);
}

} // namespace stars
} // namespace

Material stars_material() {
    return {.tray = stars::midnight,
            .underside = rgb(0x080A28),
            .grout = rgb(0xB4B8DE),
            .floor = rgb(0xF0EFFA),
            .wall = stars::midnight,
            .floor_corner = 0.16F,
            .draw_grain = stars::draw_grain,
            .draw_wall = stars::draw_wall,
            .draw_side = stars::draw_side,
            .draw_corner = stars::draw_corner};
}

} // namespace chimp::draw::boards
