#include "material.hpp"

namespace chimp::draw::boards {
namespace {

void draw_plain_wall(const Canvas& canvas, Rect face, Rng& /*rng*/) {
    const float y = draw_block(canvas, face, canvas.palette().wall).y + 0.11F;
    canvas.fill(line({{-0.33F, y}, {-0.06F, y}}, 0.05F) | disc({0.035F, y}, 0.025F),
                faded(white, 0.24F));
}

} // namespace

Material material_for(const Palette& palette) {
    if (!palette.board_scene) {
        return {.tray = palette.tray,
                .underside = slab_underside,
                .grout = palette.tray,
                .floor = palette.floor,
                .wall = palette.wall,
                .rim = ui::tray_rim,
                .draw_wall = draw_plain_wall};
    }
    constexpr std::array<Material (*)(), ui::scene_names.size()> makers{
        forest_material, canopy_material, treetops_material, clouds_material, falls_material,
        hollow_material, temple_material, summit_material,   stars_material};
    return makers.at(static_cast<std::size_t>(*palette.board_scene))();
}

float either_side(Rng& rng) {
    return rng(-1, 1) < 0 ? -1 : 1;
}

Canvas facing(const Canvas& canvas, Direction outward) {
    const Point step = step_towards(outward);
    return canvas.within({}, 1, std::atan2(step.x, -step.y));
}

Rect draw_block(const Canvas& canvas, Rect face, Rgba colour, float corner) {
    const Rect top{face.x, face.y, face.width, face.height - block_depth};
    canvas.fill(rounded(face, corner), darker(colour, 0.34F));
    canvas.fill(rounded(top, corner), vertical(top, lighter(colour, 0.07F), colour));
    if (canvas.palette().high_contrast) {
        canvas.fill(border(rounded(face, corner), canvas.line_width(tile_outline)), black);
    }
    return top;
}

void draw_rocky_side(const Canvas& canvas, Direction outward, Rgba rock, Rng& rng) {
    for (const float x : {-0.25F, 0.25F}) {
        const float tip = rng(-0.15F, 0.15F);
        const Shape stone = polygon(
            {{-0.22F, 0.06F}, {-0.17F, -0.08F}, {tip, -0.12F}, {0.2F, -0.07F}, {0.22F, 0.06F}},
            0.01F);
        facing(canvas, outward).fill(placed(stone, {x, 0}), lighter(rock, rng(0.06F, 0.2F)));
    }
}

void draw_blade(const Canvas& canvas, Rgba colour) {
    const Shape blade = disc({0.5F, 0.43F}, 0.66F) & disc({0.5F, -0.43F}, 0.66F);
    canvas.fill(blade, darker(colour, 0.2F));
    canvas.fill(blade & rounded({0, -0.25F, 1, 0.25F}, 0), colour);
}

void draw_toadstool(const Canvas& canvas, Rgba cap, Rgba stalk) {
    canvas.fill(taper({{0, -0.1F}, {0, -0.6F}}, 0.3F, 0.2F), stalk);
    canvas.fill(grown(disc({0, -0.46F}, 0.48F) & rounded({-0.5F, -1, 1, 0.46F}, 0), 0.06F),
                linear({0, -1}, lighter(cap, 0.2F), {0, -0.5F}, cap));
    canvas.fill(disc({-0.22F, -0.7F}, 0.08F) | disc({0.06F, -0.83F}, 0.07F) |
                    disc({0.26F, -0.64F}, 0.06F),
                lighter(cap, 0.85F));
}

} // namespace chimp::draw::boards
