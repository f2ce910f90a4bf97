#pragma once

#include "chimp/draw/pixels.hpp"
#include "shape.hpp"

#include <memory>
#include <string>

namespace chimp::draw {

/// How much of each pixel a line of text covers, from 0 to 255.
struct Stencil {
    int width = 0;
    int height = 0;
    int baseline = 0; ///< Rows above the feet of the letters.
    std::vector<std::uint8_t> cover;
    std::string text; ///< The text that was rendered.
    float size = 0;   ///< The font size, in pixels.
};

/// One coat of paint, measured in pixels. A picture is a list of these, from back to front.
struct Stroke {
    Area area; ///< It touches no pixel outside this.
    Shading shading = black;
    float softness = 0; ///< The width of a blurred edge, or 0 for a crisp one.
    Shape shape;
    std::shared_ptr<const Stencil> stencil; ///< If there is one, it fills the area instead.
    std::shared_ptr<const Image> picture; ///< Opaque and as big as the area. It colours the shape.

    /// The width over which cover goes from none to all.
    float edge_width() const { return softness > 1 ? softness : 1; }

    friend bool operator==(const Stroke&, const Stroke&) = default;
};

/// Strokes are shared between the frames in which they appear.
using Strokes = std::vector<std::shared_ptr<const Stroke>>;

/// Paints the part of the strokes that lies in `clip`, which must lie in the target. What a pixel
/// becomes never depends on the clip.
void rasterise(const Strokes& strokes, Area clip, Target target);

} // namespace chimp::draw
