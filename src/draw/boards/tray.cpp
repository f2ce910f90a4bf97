#include "items.hpp"
#include "tiles.hpp"
#include "tray_shape.hpp"

// A board is drawn on a canvas where the top left corner of a1 is (0, 0) and a cell is 1 unit wide.

namespace chimp::draw {
namespace {

using boards::Material;

/// Returns the tray's box, measured in cells from the top left corner of cell a1.
Rect tray_box(const Board& board) {
    return Rect{0, 0, static_cast<float>(board.width()), static_cast<float>(board.height())}.inset(
        -ui::tray_rim);
}

constexpr ui::Grid unit_grid;

/// The grout reaches this far beyond the cells, so that it frames the outer tiles too.
constexpr float grout_margin = 0.03F;

/// Gives each part of each cell its own variation, which is the same whenever it is drawn.
Rng variation_at(Cell cell, int part = 0) {
    return Rng((part * max_side + cell.y()) * max_side + cell.x());
}

/// Returns the outline of the cells, grown by `margin`.
Shape tray_outline(const Canvas& cells, const TrayShape& shape, float margin, float corner) {
    std::optional<Shape> top;
    for (const Rect box : shape.boxes()) {
        Shape part = rounded(cells.snapped(box.inset(-margin)), corner);
        top = top ? std::move(*top) | std::move(part) : std::move(part);
    }
    return top.value_or(Shape{});
}

/// Returns a canvas whose (0, 0) is in the middle of the rim, `outward` from a cell.
Canvas on_rim(const Canvas& cells, Cell cell, Point outward) {
    return cells.within(unit_grid.centre(cell) +
                        outward * (0.5F + (grout_margin + boards::trimmed_rim) / 2));
}

void draw_rim_trim(const Canvas& cells, const TrayShape& shape, const Material& material) {
    for (const auto [cell, outward] : shape.sides()) {
        Rng rng = variation_at(cell, 1 + static_cast<int>(outward));
        material.draw_side(on_rim(cells, cell, boards::step_towards(outward)), outward, rng);
    }
    for (const auto [cell, outward] : shape.corners()) {
        material.draw_corner(on_rim(cells, cell, outward), outward);
    }
}

void draw_tiles(const Canvas& cells, const Board& board, const TrayShape& shape,
                const Material& material) {
    if (material.grout != material.tray) {
        cells.fill(
            tray_outline(cells, shape, grout_margin, material.floor_corner + 2 * grout_margin),
            material.grout);
    }
    for (const Cell cell : shape.cells()) {
        boards::draw_tile(cells.within(unit_grid.centre(cell)), board[cell], material,
                          variation_at(cell));
    }
}

} // namespace

void draw(const Canvas& canvas, const ui::Tray& tray) {
    const Canvas cells = canvas.within(tray.grid.origin, tray.grid.cell);
    const TrayShape shape(tray.board, tray.is_shaped);
    const Material material = boards::material_for(canvas.palette());
    draw_slab(cells, tray_outline(cells, shape, material.rim, material.tray_corner),
              boards::block_depth, material.tray, material.underside);
    if (material.draw_side != nullptr && boards::shows_detail(cells)) {
        draw_rim_trim(cells, shape, material);
    }
    draw_tiles(cells, tray.board, shape, material);
}

void draw(const Canvas& canvas, const ui::Swatch& swatch) {
    boards::draw_tile(canvas.within(swatch.centre, swatch.cell), swatch.tile,
                      boards::material_for(canvas.palette()), variation_at({}));
}

void draw(const Canvas& canvas, const ui::Thumbnail& thumbnail) {
    const Palette& palette = canvas.palette();
    const Rect tray = tray_box(thumbnail.puzzle.board);
    const float cell =
        std::min(thumbnail.box.width / tray.width, thumbnail.box.height / tray.height);
    const Canvas cells = canvas.within(thumbnail.box.centre() - tray.centre() * cell, cell);
    const TrayShape shape(thumbnail.puzzle.board, thumbnail.is_shaped);
    // The rim is the plain one's width and has no trim, so that the picture stays in its box.
    const Material material = boards::material_for(palette);
    const Shape slab = tray_outline(cells, shape, ui::tray_rim, material.tray_corner);
    cells.fill(slab, material.tray);
    draw_tiles(cells, thumbnail.puzzle.board, shape, material);
    for (const Ball ball : thumbnail.puzzle.start) {
        draw(cells, ui::SoftBall{.centre = unit_grid.centre(ball.cell),
                                 .radius = ui::ball_radius,
                                 .paint = ball.colour});
        const Colour ring = thumbnail.puzzle.board[ball.cell].ring;
        if (thumbnail.has_ring_badges && ring != Colour::none && ring != ball.colour) {
            const Point corner{ui::badge_offset, ui::badge_offset};
            draw(cells, ui::Marker{.kind = ui::MarkerKind::ring_badge,
                                   .centre = unit_grid.centre(ball.cell) + corner,
                                   .colour = ring});
        }
    }
    if (thumbnail.dimmed) {
        cells.fill(slab,
                   faded(between(palette.backdrop_light, palette.backdrop_dark, 0.5F), 0.72F));
    }
}

} // namespace chimp::draw
