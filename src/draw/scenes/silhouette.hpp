#pragma once

#include "chimp/draw/pixels.hpp"
#include "raster/shape.hpp"

namespace chimp::draw {

/// The union of any number of polygons, in pixels, filled by scanline. A distance field would test
/// every leaf of a forest at every pixel, whereas this costs only the length of the edges.
class Silhouette {
public:
    Silhouette(int width, int height);

    /// Adds a polygon, whose sides must not cross each other.
    void add(const Points& corners);

    /// The gradient must run straight down. `rise` moves the silhouette up by whole pixels.
    void fill(Target target, const Shading& shading, int rise = 0) const;

    void clear();

private:
    /// The part of an edge that lies in one pixel.
    struct EdgeFragment {
        int column = 0;
        float height = 0; ///< Its vertical extent, negative on a polygon's right side.
        float middle = 0; ///< The x of its midpoint, from 0 to 1 across the pixel.
    };

    void add_edge(Point from, Point to, float sign);
    void add_in_row(std::vector<EdgeFragment>& row, float left, float right, float height) const;

    int width_;
    std::vector<std::vector<EdgeFragment>> rows_;
};

/// Paints a soft elliptical light that is strongest at its centre.
void fill_glow(Target target, Point centre, Point radii, Rgba colour);

} // namespace chimp::draw
