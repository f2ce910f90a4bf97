#pragma once

#include "canvas.hpp"
#include "scenes/pen.hpp"

// Each scene has a file that says what its board is made of. All of them draw on canvases where a
// cell is 1 unit wide, and vary their pieces with an Rng that is seeded by the piece's place.

namespace chimp::draw::boards {

inline constexpr float tile_corner = 0.12F;
inline constexpr float tile_outline = 0.018F;
inline constexpr float block_depth = 0.075F;

/// A scene's rim is a little wider than the plain one, to make room for its trim.
inline constexpr float trimmed_rim = 0.22F;

/// How a board looks. Small pictures use only the colours, and leave out what the functions draw.
struct Material {
    Rgba tray;
    Rgba underside; ///< The tray's side is shaded towards this colour.
    Rgba grout;     ///< This shows between the tiles.
    Rgba floor;     ///< It must be pale, because the marks of rings and the rails are dark.
    Rgba wall;
    float rim = trimmed_rim;
    float tray_corner = 0.28F;
    float floor_corner = tile_corner;

    /// Both draw a tile whose centre is (0, 0). The grain goes over the floor, and must be faint.
    void (*draw_grain)(const Canvas& canvas, Rng& rng) = nullptr;
    void (*draw_wall)(const Canvas& canvas, Rect face, Rng& rng) = nullptr;

    /// Both trim the rim, with (0, 0) in the middle of its width. A side is one cell long.
    /// Screens leave only a small margin, so trim should end within about 0.2 of that middle.
    void (*draw_side)(const Canvas& canvas, Direction outward, Rng& rng) = nullptr;
    void (*draw_corner)(const Canvas& canvas, Point outward) = nullptr;
};

/// Returns the material of the palette's scene, or the plain one if it has none.
Material material_for(const Palette& palette);

Material forest_material();
Material canopy_material();
Material treetops_material();
Material clouds_material();
Material falls_material();
Material hollow_material();
Material temple_material();
Material summit_material();
Material stars_material();

constexpr Point step_towards(Direction way) {
    return {static_cast<float>(dx(way)), static_cast<float>(dy(way))};
}

/// Returns 1 or -1, to put a detail on the right or on the left.
float either_side(Rng& rng);

/// Returns a canvas that is turned so that its top faces `outward`.
Canvas facing(const Canvas& canvas, Direction outward);

/// Draws a raised block with its side showing below it, and returns the box of its top face.
Rect draw_block(const Canvas& canvas, Rect face, Rgba colour, float corner = tile_corner);

/// Draws two rough stones along a side of the rim.
void draw_rocky_side(const Canvas& canvas, Direction outward, Rgba rock, Rng& rng);

/// Draws a leaf, lit on one side of its midrib, that starts at (0, 0) and ends at (1, 0).
void draw_blade(const Canvas& canvas, Rgba colour);

/// Draws a toadstool that stands on (0, 0) and is 1 unit tall.
void draw_toadstool(const Canvas& canvas, Rgba cap, Rgba stalk);

} // namespace chimp::draw::boards
