#include "material.hpp"

// The summit's board is granite in the light of dawn, with peaks above it and flags below.

namespace chimp::draw::boards {
namespace {
namespace summit {

constexpr Rgba granite = rgb(0x54448C);
constexpr Rgba gold = rgb(0xF5C860);

/// Draws a snowy peak that stands on `foot`.
void draw_peak(const Canvas& canvas, Point foot, ui::Size size, Rgba rock) {
    const auto fill = [&](Points corners, Rgba colour) {
        for (Point& corner : corners) {
            corner = foot + Point{corner.x * size.width, corner.y * size.height};
        }
        canvas.fill(polygon(std::move(corners)), colour);
    };
    fill({{-0.5F, 0}, {-0.24F, -0.58F}, {0, -1}, {0.26F, -0.56F}, {0.5F, 0}}, rock);
    fill({{-0.24F, -0.58F},
          {0, -1},
          {0.26F, -0.56F},
          {0.12F, -0.64F},
          {0.02F, -0.5F},
          {-0.1F, -0.66F}},
         rgb(0xFFDDD8));
    fill({{-0.5F, 0}, {-0.24F, -0.58F}, {0, -1}, {-0.04F, -0.62F}, {0.07F, -0.36F}, {-0.03F, 0}},
         faded(rgb(0x241C66), 0.4F));
}

void draw_grain(const Canvas& canvas, Rng& rng) {
    const float x = rng(-0.15F, 0.15F);
    canvas.fill(polygon({{-0.42F, 0.42F},
                         {-0.42F, 0.32F},
                         {x - 0.14F, 0.12F},
                         {x + 0.06F, 0.3F},
                         {x + 0.2F, 0.21F},
                         {0.42F, 0.35F},
                         {0.42F, 0.42F}},
                        0.02F),
                rgb(0xF6DFE1));
}

void draw_wall(const Canvas& canvas, Rect face, Rng& rng) {
    const float foot = draw_block(canvas, face, rgb(0x2E2866), 0.09F).bottom();
    const float side = either_side(rng);
    canvas.fill(polygon({{-0.44F, 0.3F},
                         {-0.44F, -0.14F},
                         {-0.3F, -0.38F},
                         {0, 0},
                         {0.31F, -0.32F},
                         {0.44F, -0.1F},
                         {0.44F, 0.3F}},
                        0.02F),
                granite);
    draw_peak(canvas, {-0.02F * side, foot}, {0.86F, 0.88F}, rgb(0x8268B0));
    draw_peak(canvas, {0.2F * side, foot}, {0.5F, 0.42F}, rgb(0x6C569E));
}

void draw_flags(const Canvas& canvas) {
    const auto cord_at = [](float t) { return Point{t - 0.5F, 0.22F * t * (1 - t) - 0.05F}; };
    float t = 0.14F;
    for (const std::uint32_t cloth : {0xE8B054U, 0xD8647EU, 0xF2DCDCU, 0x68B0B0U}) {
        const Canvas flag = canvas.within(cord_at(t), 1, 0.22F * (1 - 2 * t));
        flag.fill(rounded({-0.07F, 0, 0.14F, 0.16F}, 0.012F), rgb(cloth));
        t += 0.24F;
    }
    canvas.fill(line(sampled(6, cord_at), 0.016F), rgb(0xF3D9C4));
}

void draw_side(const Canvas& canvas, Direction outward, Rng& rng) {
    if (outward == Direction::down) {
        draw_flags(canvas);
    } else if (outward == Direction::up) {
        const float side = either_side(rng);
        draw_peak(canvas, {0.24F * side, 0.11F}, {0.62F, rng(0.2F, 0.25F)}, rgb(0x8268B0));
        draw_peak(canvas, {-0.15F * side, 0.11F}, {0.86F, rng(0.27F, 0.32F)}, rgb(0x9478BE));
    } else {
        draw_rocky_side(canvas, outward, granite, rng);
    }
}

void draw_corner(const Canvas& canvas, Point outward) {
    if (outward.y < 0) {
        canvas.fill_outlined(star(5, 0.14F, 0.065F, 0.02F), gold, rgb(0xA8702C), 0.016F);
    }
}

} // namespace summit
} // namespace

Material summit_material() {
    return {.tray = summit::granite,
            .underside = rgb(0x0E0A2A),
            .grout = rgb(0xCFA4C0),
            .floor = rgb(0xFDE9E6),
            .wall = summit::granite,
            .tray_corner = 0.18F,
            .floor_corner = 0.09F,
            .draw_grain = summit::draw_grain,
            .draw_wall = summit::draw_wall,
            .draw_side = summit::draw_side,
            .draw_corner = summit::draw_corner};
}

} // namespace chimp::draw::boards
