#include "tiles.hpp"

#include "items.hpp"
#include "marks.hpp"

namespace chimp::draw::boards {
namespace {

constexpr float tile_gap = 0.06F;

/// Returns a tile's box, snapped so that all gaps between tiles are the same number of pixels.
Rect tile_face(const Canvas& canvas) {
    const float gap = std::max(1.0F, std::round(tile_gap / canvas.pixel())) * canvas.pixel();
    const Rect cell = canvas.snapped({gap / 2 - 0.5F, gap / 2 - 0.5F, 1, 1});
    return {cell.x, cell.y, cell.width - gap, cell.height - gap};
}

/// Returns a slanting stroke towards the top left, and another towards the bottom right.
Shape opposite_glints(float outer, float inner, float width) {
    return line({{-outer, -inner}, {-inner, -outer}}, width) |
           line({{inner, outer}, {outer, inner}}, width);
}

void draw_ice(const Canvas& canvas, Rect face, Colour wanted) {
    const bool has_ring = wanted != Colour::none;
    const Palette& palette = canvas.palette();
    // A ring and its ball hide all but the corners of the ice, so those are made bluer.
    const Shading sheen =
        has_ring ? radial({}, {0.5F, 0.5F}, lighter(palette.ice_light, 0.2F), rgb(0x4FB0E4), 0.6F)
                 : linear({-0.5F, -0.5F}, palette.ice_light, {0.5F, 0.5F}, palette.ice_deep);
    const Rgba edge = palette.ice_edge;
    canvas.fill_outlined(rounded(face, tile_corner), sheen, edge, canvas.line_width(tile_outline));
    const float width = std::max(0.04F, canvas.pixel());
    const Rgba glint = palette.high_contrast ? faded(edge, 0.7F) : faded(white, 0.95F);
    if (has_ring) {
        // The glints go inside the ring, so the ice shows there too, unless its marks fill it.
        const auto [outer, inner] =
            primary_count(wanted) > 3 ? std::pair{0.42F, 0.34F} : std::pair{0.28F, 0.14F};
        const Shape glints = opposite_glints(outer, inner, width);
        canvas.fill(grown(glints, width / 3), edge);
        canvas.fill(glints, glint);
        // Two more go in the corners, where a ball cannot hide them.
        canvas.fill(opposite_glints(0.42F, 0.33F, width), glint);
        return;
    }
    canvas.fill(line({{-0.34F, -0.12F}, {-0.12F, -0.34F}}, width) |
                    line({{-0.31F, 0.04F}, {0.04F, -0.31F}}, width),
                glint);
    canvas.fill(line({{0.16F, 0.34F}, {0.34F, 0.16F}}, width), glint);
}

void draw_mesh(const Canvas& canvas, Rgba colour, Rgba behind) {
    const bool fine = shows_detail(canvas);
    const float half = fine ? 0.345F : 0.37F;
    const Shape window = square({}, half, 0.06F);
    canvas.fill(window, behind);
    const int holes = fine ? 6 : 4;
    const float wire = std::max(0.024F, canvas.pixel());
    for (int i = 1; i < holes; ++i) {
        const float at = between(-half, half, fraction(i, holes));
        canvas.fill(rounded(ui::centred({at, 0}, {wire, 2 * half + wire}), 0), colour);
        canvas.fill(rounded(ui::centred({0, at}, {2 * half + wire, wire}), 0), colour);
    }
}

void draw_filter(const Canvas& canvas, Rect face, Colour primary) {
    const Palette& palette = canvas.palette();
    const Rgba colour = palette.of(primary);
    const Canvas top = canvas.within(draw_block(canvas, face, colour).centre());
    if (primary == Colour::white) {
        canvas.fill(border(rounded(face, tile_corner), canvas.line_width(tile_outline)),
                    palette.edge_of(colour));
        draw_mesh(top, colour, rgb(0x76849B));
    } else {
        // Yellow wire is darkened, or it would be lost against the pale holes of the mesh.
        const Rgba wire = luma(colour) > 0.7F ? darker(colour, 0.12F) : colour;
        draw_mesh(top, wire, lighter(wire, 0.76F));
    }
    top.fill(disc({}, 0.23F), colour);
    top.fill(placed(marks_of(primary), {}, 0.31F), palette.mark_on(colour));
}

/// A ring is wider than a ball, so that part of it still shows under one.
void draw_ring(const Canvas& canvas, Tile tile) {
    const Palette& palette = canvas.palette();
    const Rgba colour = palette.of(tile.ring);
    // A pale ring is about as light as ice, so there it needs a dark and heavy edge.
    const bool is_faint = tile.ground == Ground::ice && luma(colour) > 0.55F;
    const Rgba edge = darker(palette.edge_of(colour), is_faint ? 0.4F : 0);
    const float weight = is_faint ? 0.75F : paleness(colour);
    const float width = std::min(canvas.line_width(between(0.014F, 0.024F, weight)), 0.028F);
    // A tint over blue ice would look like a mix, as red would look lilac.
    if (tile.ground != Ground::ice) {
        canvas.fill(disc({}, 0.4F), faded(colour, palette.high_contrast ? 0.08F : 0.16F));
    }
    canvas.fill_outlined(ring({}, 0.41F, 0.11F), colour, edge, width);
    canvas.fill(placed(marks_of(tile.ring), {}, ring_marks_scale(tile.ring)),
                darker(palette.legible(colour), is_faint ? 0.2F : 0));
}

} // namespace

bool shows_detail(const Canvas& canvas) {
    constexpr float min_detailed_cell = 26;
    return canvas.pixel() * min_detailed_cell <= 1;
}

void draw_tile(const Canvas& canvas, Tile tile, const Material& material, Rng rng) {
    const Rect face = tile_face(canvas);
    switch (tile.ground) {
    case Ground::floor:
        canvas.fill(rounded(face, material.floor_corner), material.floor);
        // A ring's marks are read against a plain floor.
        if (material.draw_grain != nullptr && shows_detail(canvas) && tile.ring == Colour::none) {
            material.draw_grain(canvas, rng);
        }
        break;
    case Ground::ice:
        draw_ice(canvas, face, tile.ring);
        break;
    case Ground::wall:
        if (shows_detail(canvas)) {
            material.draw_wall(canvas, face, rng);
        } else {
            draw_block(canvas, face, material.wall);
        }
        break;
    case Ground::filter:
        draw_filter(canvas, face, tile.filter);
        break;
    }
    if (tile.ring != Colour::none) {
        draw_ring(canvas, tile);
    }
}

} // namespace chimp::draw::boards
