#pragma once

#include "chimp/ui/scene.hpp"
#include "motifs.hpp"

#include <span>

// A scene is a list of layers. Positions are fractions of the picture's width and height, and sizes
// are in units of about its height, so a scene fills a picture of any shape without stretching.

namespace chimp::draw {

inline constexpr Rgba unpainted{0, 0, 0, 0};

/// The colours of a motif. Its body is a vertical gradient, which suggests mist near the ground.
struct MotifColours {
    Rgba top;
    Rgba bottom;
    Rgba trim = unpainted;
    Rgba detail = unpainted;
    Rgba rim = unpainted; ///< A line of light along the top of the body.
};

namespace layer {

/// A horizontal band of sky, filled with a vertical gradient.
struct Sky {
    float from = 0;
    float to = 1;
    Rgba top;
    Rgba bottom;
};

struct Glow {
    Point position;
    Point radii;
    Rgba colour;
};

/// A motif that is drawn once. A negative size mirrors it.
struct Single {
    Motif motif = nullptr;
    Point position;
    float size = 1;
    MotifColours colours;
    float angle = 0;
    float gradient_end = -1; ///< Its distance below `position`, in multiples of `size`.
};

/// A motif that is repeated across the whole width of the picture.
struct Row {
    Motif motif = nullptr;
    float baseline = 0;
    float size = 0;
    float spacing = 1;
    MotifColours colours;
    float hill_height = 0; ///< The height of the hills that the row follows.
};

/// A row of motifs with the ground beneath it filled to the bottom of the picture.
struct Ridge {
    Row row;
};

/// Stars, snow or fireflies, scattered between the heights `from` and `to`.
struct Specks {
    float from = 0;
    float to = 1;
    int count = 0;
    float radius = 0;
    Rgba colour;
    float halo = 0; ///< The radius of the glow round each speck, as a multiple of the speck's own.
};

} // namespace layer

using Layer =
    std::variant<layer::Sky, layer::Glow, layer::Single, layer::Row, layer::Ridge, layer::Specks>;

struct SceneArt {
    Rgba button_colour;            ///< Panels use darker shades of this colour too.
    std::span<const Layer> layers; ///< The layers are listed from back to front.
};

SceneArt scene_art(ui::Scene scene);

} // namespace chimp::draw
