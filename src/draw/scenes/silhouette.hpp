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

    /// A side of a polygon, from its upper end to its lower end.
    struct Edge {
        Point top;
        Point bottom;
        float sign = 1; ///< It is 1 on a polygon's left side, and -1 on its right side.
    };

private:
    void add_edge(Point from, Point to, float sign);

    int width_;
    int height_;
    std::vector<std::vector<Edge>> bands_; ///< The edges that reach into each band of rows.
};

/// Paints a soft elliptical light that is strongest at its centre.
void fill_glow(Target target, Point centre, Point radii, Rgba colour);

} // namespace chimp::draw
