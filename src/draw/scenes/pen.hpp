#pragma once

#include "silhouette.hpp"

#include <array>

namespace chimp::draw {

/// A random number generator that gives the same sequence for a seed on every platform.
class Rng {
public:
    explicit Rng(int seed) : state_(static_cast<std::uint32_t>(seed)) {}

    float operator()(float least, float most);

private:
    std::uint32_t state_;
};

/// The regions that take each of a motif's three colours, in the order they are painted.
struct Silhouettes {
    Silhouette body;
    Silhouette trim;
    Silhouette detail;
};

/// Adds polygons to a silhouette, converting from its own coordinates to pixels. Smaller curves get
/// fewer vertices. A copy of a pen adds to the same silhouettes.
class Pen {
public:
    explicit Pen(Silhouettes& silhouettes)
        : silhouettes_(&silhouettes), current_(&silhouettes.body) {}

    /// A negative scale mirrors left and right.
    Pen within(Point origin, float scale = 1, float angle = 0) const;
    Pen trim() const { return adding_to(silhouettes_->trim); }
    Pen detail() const { return adding_to(silhouettes_->detail); }

    /// Returns how many pieces, each `pixels` long, fit in `span`, clamped to the given range.
    int piece_count(float span, float pixels, int least, int most) const;

    void polygon(Points corners) const;
    void box(Rect box) const { polygon(corners_of(box)); }
    void oval(Point centre, Point radii) const;
    void disc(Point centre, float radius) const { oval(centre, {radius, radius}); }

    /// Both follow a quadratic Bezier curve. A stem tapers evenly; a blade is pointed at both ends.
    void stem(Point from, Point control, Point to, float first_width, float last_width) const;
    void blade(Point from, Point control, Point to, float width) const;

    /// Adds a slightly bent blade that starts at `stalk` and is `span` long.
    void leaf(Point stalk, float angle, float span, float width) const;

private:
    Pen adding_to(Silhouette& silhouette) const;

    template <class Width>
    void band(Point from, Point control, Point to, Width width_at) const;

    Silhouettes* silhouettes_;
    Silhouette* current_;
    Point origin_;
    Point x_axis_{1, 0};
    Point y_axis_{0, 1};
};

/// Returns the angle of the tangent at `t` on a quadratic Bezier curve.
float bezier_angle(Point from, Point control, Point to, float t);

} // namespace chimp::draw
