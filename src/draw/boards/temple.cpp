#include "material.hpp"

// The temple's board is carved sandstone, and each of its walls bears the face of an ape.

namespace chimp::draw::boards {
namespace {
namespace temple {

constexpr Rgba sandstone = rgb(0xAE6A3C);
constexpr Rgba paving = rgb(0xFAE6B6);

/// Cuts a groove, whose lower edge catches the light.
void carve(const Canvas& canvas, const Shape& groove) {
    canvas.fill(placed(groove, {0.006F, 0.016F}), rgb(0xDDA066));
    canvas.fill(groove, rgb(0x552A18));
}

void draw_grain(const Canvas& canvas, Rng& /*rng*/) {
    const Shape inlay =
        rounded({-0.39F, -0.29F, 0.78F, 0.58F}, 0) | rounded({-0.29F, -0.39F, 0.58F, 0.78F}, 0);
    canvas.fill(outline(inlay, 0.022F), rgb(0xF0D8A4));
}

void draw_wall(const Canvas& canvas, Rect face, Rng& /*rng*/) {
    constexpr float groove = 0.032F;
    draw_block(canvas, face, darker(sandstone, 0.06F), 0.03F);
    const Shape band = line({{0, -0.3F}, {0.45F, -0.3F}}, groove) |
                       line({{0.1F, -0.44F}, {0.1F, -0.3F}}, groove) |
                       line({{0.3F, -0.44F}, {0.3F, -0.3F}}, groove);
    const Shape eye = line({{0, -0.13F}, {0.07F, -0.2F}, {0.27F, -0.2F}, {0.27F, 0.03F}}, groove) |
                      rounded({0.09F, -0.1F, 0.1F, 0.07F}, 0.03F);
    const Shape ear =
        line({{0.34F, -0.13F}, {0.41F, -0.13F}, {0.41F, 0.06F}, {0.34F, 0.06F}}, groove);
    const Shape muzzle = outline(rounded({-0.24F, 0.05F, 0.48F, 0.27F}, 0.1F), groove) |
                         line({{0, 0.235F}, {0.07F, 0.23F}, {0.13F, 0.2F}}, groove) |
                         disc({0.04F, 0.13F}, 0.02F);
    for (const Shape& part : {band, eye, ear, muzzle}) {
        carve(canvas, mirrored(part));
    }
}

void draw_side(const Canvas& canvas, Direction outward, Rng& /*rng*/) {
    const Shape key = line({{-0.167F, 0.045F},
                            {-0.1F, 0.045F},
                            {-0.1F, -0.06F},
                            {0.07F, -0.06F},
                            {0.07F, -0.008F},
                            {-0.02F, -0.008F},
                            {-0.02F, 0.045F},
                            {0.167F, 0.045F}},
                           0.024F);
    for (const float x : {-1.0F / 3, 0.0F, 1.0F / 3}) {
        carve(facing(canvas, outward).within({x, 0}), key);
    }
}

void draw_corner(const Canvas& canvas, Point outward) {
    const Point centre = outward * 0.03F;
    draw_block(canvas, ui::centred(centre + Point{0, 0.03F}, {0.3F, 0.36F}), rgb(0xC98448), 0.02F);
    canvas.fill_outlined(square(centre, 0.085F, 0.01F), rgb(0xF2C14E), rgb(0x66341E), 0.024F);
}

} // namespace temple
} // namespace

Material temple_material() {
    return {.tray = darker(temple::sandstone, 0.16F),
            .underside = rgb(0x2A0E08),
            .grout = rgb(0xD0A064),
            .floor = temple::paving,
            .wall = temple::sandstone,
            .tray_corner = 0.04F,
            .floor_corner = 0.03F,
            .draw_grain = temple::draw_grain,
            .draw_wall = temple::draw_wall,
            .draw_side = temple::draw_side,
            .draw_corner = temple::draw_corner};
}

} // namespace chimp::draw::boards
