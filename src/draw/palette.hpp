#pragma once

#include "chimp/ui/pieces.hpp"
#include "chimp/ui/widgets.hpp"
#include "raster/shading.hpp"

#include <array>

namespace chimp::draw {

inline constexpr std::size_t tint_count = 20;

/// The side of a card, or of the plain tray, is shaded towards this colour.
inline constexpr Rgba slab_underside = rgb(0x7A5420);

/// Returns a tint's index in the tables of tints, wrapping round so that it is always in range.
constexpr std::size_t tint_index(ui::Tint tint) {
    return static_cast<std::size_t>(tint.index) % tint_count;
}

/// Returns 0 for yellow and anything darker, rising to 1 for white. The paler a piece is, the
/// stronger the outline it needs to stand out against the floor.
constexpr float paleness(Rgba colour) {
    return saturate((luma(colour) - 0.85F) / 0.15F);
}

/// The screen colour of every mix, indexed by the bits of its Colour.
using MixColours = std::array<Rgba, colours.size() + 1>;

struct Palette {
    bool high_contrast = false;
    bool over_scene = false; ///< The background is a scene, parts of which may be very bright.
    float line_weight = 1;   ///< The width of every outline is multiplied by this.

    Rgba backdrop_light; ///< The colour at the centre of the plain background.
    Rgba backdrop_dark;  ///< The colour at the corners of the plain background.
    Rgba leaf;
    Rgba well;
    Rgba button;

    /// The scene whose material the board is made of. With none, it has the next three colours.
    std::optional<ui::Scene> board_scene;
    Rgba tray;
    Rgba floor;
    Rgba wall;
    Rgba ice_light;
    Rgba ice_deep;
    Rgba ice_edge;

    Rgba cream;
    Rgba dim;
    Rgba accent;
    Rgba good;
    Rgba bad;
    Rgba ink;
    Rgba faint_ink;
    Rgba bad_ink;

    MixColours mixes;
    std::array<Rgba, tint_count> tints;

    Rgba of(ui::Tone tone) const;
    Rgba of(const ui::Paint& paint) const;

    /// Returns the colour for the outline of something of this colour.
    Rgba edge_of(Rgba colour) const;

    /// Returns a contrasting colour for symbols that are drawn on top of this colour.
    Rgba mark_on(Rgba colour) const;

    /// Darkens a colour enough to be legible against the board's floor.
    Rgba legible(Rgba colour) const;
};

/// A scene changes the board, the buttons and the panels to match it, except in high contrast. A
/// calmed scene keeps the plain board, which has no trim to hide the editor's coordinates.
Palette palette_for(bool high_contrast, std::optional<ui::Scene> scene = {},
                    bool is_calmed = false);

} // namespace chimp::draw
