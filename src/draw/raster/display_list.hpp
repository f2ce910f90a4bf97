#pragma once

#include "chimp/draw/pixels.hpp"
#include "chimp/draw/typesetter.hpp"
#include "shape.hpp"

#include <memory>
#include <string>

namespace chimp::draw {

/// An instruction to fill one shape or one text mask. Its coordinates are in pixels.
struct DrawCommand {
    Area area; ///< The command changes no pixel outside this rectangle.
    Shading shading = black;
    float softness = 0; ///< The width of a blurred edge, or 0 for a crisp one.
    Shape shape;
    std::shared_ptr<const TextMask> mask; ///< If set, it is drawn in place of `shape`.
    std::shared_ptr<const Image> picture; ///< If set, this opaque image fills the shape.

    /// Returns the distance over which the edge goes from uncovered to fully covered.
    float edge_width() const { return softness > 1 ? softness : 1; }

    bool is_opaque() const { return shading.first.alpha == 1 && shading.last.alpha == 1; }

    friend bool operator==(const DrawCommand&, const DrawCommand&) = default;
};

/// The commands of a frame, from back to front. Frames share the commands that did not change.
using DisplayList = std::vector<std::shared_ptr<const DrawCommand>>;

/// Returns the smallest rectangle that holds every command's area.
Area bounds_of(const DisplayList& commands);

/// Paints the part of the display list that lies in `clip`, which must be inside the target. A
/// pixel's colour never depends on the clip, so a partial repaint matches a full one.
void rasterise(const DisplayList& commands, Area clip, Target target);

} // namespace chimp::draw
