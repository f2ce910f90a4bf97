#include "items.hpp"
#include "tray_shape.hpp"

// A tile is drawn on a canvas where its centre is (0, 0) and a cell is 1 unit wide.

namespace chimp::draw {
namespace {

constexpr float tile_gap = 0.06F;
constexpr float tile_corner = 0.12F;
constexpr float tile_outline = 0.018F;
constexpr float block_depth = 0.075F;
constexpr float tray_corner = 0.28F;

/// Fine detail is left out of cells narrower than this many pixels, where it would be noise.
constexpr float min_detailed_cell = 26;

bool shows_detail(const Canvas& canvas) {
    return canvas.pixel() * min_detailed_cell <= 1;
}

/// Returns a tile's box, snapped so that all gaps between tiles are the same number of pixels.
Rect tile_face(const Canvas& canvas) {
    const float gap = std::max(1.0F, std::round(tile_gap / canvas.pixel())) * canvas.pixel();
    const Rect cell = canvas.snapped({gap / 2 - 0.5F, gap / 2 - 0.5F, 1, 1});
    return {cell.x, cell.y, cell.width - gap, cell.height - gap};
}

void draw_ice(const Canvas& canvas, Rect face, bool has_ring) {
    const Palette& palette = canvas.palette();
    // A ring and its ball hide all but the corners of the ice, so those are made bluer.
    const Shading sheen =
        has_ring ? radial({}, {0.5F, 0.5F}, palette.ice_light, rgb(0x62BDE8), 0.72F)
                 : linear({-0.5F, -0.5F}, palette.ice_light, {0.5F, 0.5F}, palette.ice_deep);
    const Rgba edge = palette.high_contrast ? rgb(0x0B4A6B) : rgb(0x8FCDE4);
    canvas.fill_outlined(rounded(face, tile_corner), sheen, edge, canvas.line_width(tile_outline));
    const float width = std::max(0.04F, canvas.pixel());
    const Rgba glint = palette.high_contrast ? faded(edge, 0.7F) : faded(white, 0.95F);
    if (has_ring) {
        // The glints go inside the ring, clear of its marks, so the ice shows there too.
        const Shape glints = line({{-0.28F, -0.14F}, {-0.14F, -0.28F}}, width) |
                             line({{0.14F, 0.28F}, {0.28F, 0.14F}}, width);
        canvas.fill(grown(glints, width / 3), edge);
        canvas.fill(glints, glint);
        return;
    }
    canvas.fill(line({{-0.34F, -0.12F}, {-0.12F, -0.34F}}, width) |
                    line({{-0.31F, 0.04F}, {0.04F, -0.31F}}, width),
                glint);
    canvas.fill(line({{0.16F, 0.34F}, {0.34F, 0.16F}}, width), glint);
}

/// Draws a raised block with its side showing below it, and returns the box of its top face.
Rect draw_block(const Canvas& canvas, Rect face, Rgba colour) {
    const Rect top{face.x, face.y, face.width, face.height - block_depth};
    canvas.fill(rounded(face, tile_corner), darker(colour, 0.34F));
    canvas.fill(rounded(top, tile_corner), vertical(top, lighter(colour, 0.07F), colour));
    if (canvas.palette().high_contrast) {
        canvas.fill(border(rounded(face, tile_corner), canvas.line_width(tile_outline)), black);
    }
    return top;
}

void draw_wall(const Canvas& canvas, Rect face) {
    const Rect top = draw_block(canvas, face, canvas.palette().wall);
    if (shows_detail(canvas)) {
        const float y = top.y + 0.11F;
        canvas.fill(line({{-0.33F, y}, {-0.06F, y}}, 0.05F) | disc({0.035F, y}, 0.025F),
                    faded(white, 0.24F));
    }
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
    // A pale ring is about as light as ice, so there it needs a darker edge.
    const bool is_faint = tile.ground == Ground::ice && luma(colour) > 0.7F;
    const Rgba edge = darker(palette.edge_of(colour), is_faint ? 0.25F : 0);
    const float width =
        std::min(canvas.line_width(between(0.014F, 0.022F, paleness(colour))), 0.028F);
    canvas.fill(disc({}, 0.4F), faded(colour, palette.high_contrast ? 0.08F : 0.16F));
    canvas.fill_outlined(ring({}, 0.41F, 0.11F), colour, edge, width);
    canvas.fill(placed(marks_of(tile.ring), {}, 0.35F), palette.legible(colour));
}

void draw_tile(const Canvas& canvas, Tile tile) {
    const Rect face = tile_face(canvas);
    switch (tile.ground) {
    case Ground::floor:
        canvas.fill(rounded(face, tile_corner), canvas.palette().floor);
        break;
    case Ground::ice:
        draw_ice(canvas, face, tile.ring != Colour::none);
        break;
    case Ground::wall:
        draw_wall(canvas, face);
        break;
    case Ground::filter:
        draw_filter(canvas, face, tile.filter);
        break;
    }
    if (tile.ring != Colour::none) {
        draw_ring(canvas, tile);
    }
}

/// Returns the tray's box, measured in cells from the top left corner of cell a1.
Rect tray_box(const Board& board) {
    return Rect{0, 0, static_cast<float>(board.width()), static_cast<float>(board.height())}.inset(
        -ui::tray_rim);
}

constexpr ui::Grid unit_grid;

Shape tray_top(const Canvas& cells, const TrayShape& shape) {
    std::optional<Shape> top;
    for (const Rect box : shape.boxes()) {
        Shape part = rounded(cells.snapped(box.inset(-ui::tray_rim)), tray_corner);
        top = top ? std::move(*top) | std::move(part) : std::move(part);
    }
    return top.value_or(Shape{});
}

void draw_tiles(const Canvas& cells, const Board& board, const TrayShape& shape) {
    for (const Cell cell : shape.cells()) {
        draw_tile(cells.within(unit_grid.centre(cell)), board[cell]);
    }
}

} // namespace

void draw(const Canvas& canvas, const ui::Tray& tray) {
    const Canvas cells = canvas.within(tray.grid.origin, tray.grid.cell);
    const TrayShape shape(tray.board, tray.is_shaped);
    draw_slab(cells, tray_top(cells, shape), block_depth, canvas.palette().tray);
    draw_tiles(cells, tray.board, shape);
}

void draw(const Canvas& canvas, const ui::Swatch& swatch) {
    draw_tile(canvas.within(swatch.centre, swatch.cell), swatch.tile);
}

void draw(const Canvas& canvas, const ui::Thumbnail& thumbnail) {
    const Palette& palette = canvas.palette();
    const Rect tray = tray_box(thumbnail.puzzle.board);
    const float cell =
        std::min(thumbnail.box.width / tray.width, thumbnail.box.height / tray.height);
    const Canvas cells = canvas.within(thumbnail.box.centre() - tray.centre() * cell, cell);
    const TrayShape shape(thumbnail.puzzle.board, thumbnail.is_shaped);
    const Shape slab = tray_top(cells, shape);
    cells.fill(slab, palette.tray);
    draw_tiles(cells, thumbnail.puzzle.board, shape);
    for (const Ball ball : thumbnail.puzzle.start) {
        draw(cells, ui::SoftBall{.centre = unit_grid.centre(ball.cell),
                                 .radius = ui::ball_radius,
                                 .paint = ball.colour});
    }
    if (thumbnail.dimmed) {
        cells.fill(slab,
                   faded(between(palette.backdrop_light, palette.backdrop_dark, 0.5F), 0.72F));
    }
}

} // namespace chimp::draw
