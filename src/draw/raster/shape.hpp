#pragma once

#include "shading.hpp"

#include <numbers>
#include <variant>
#include <vector>

// A shape is a tree of signed distance functions, which field.cpp evaluates. Shapes are comparable
// values so that the painter can find what changed between two frames.

namespace chimp::draw {

inline constexpr float pi = std::numbers::pi_v<float>;

/// Angles are in radians, and run clockwise on the screen from the positive x axis.
inline Point unit_vector(float angle) {
    return {std::cos(angle), std::sin(angle)};
}

/// Rotates a point about (0, 0) by the angle of `axis`, and scales it by the length of `axis`.
constexpr Point rotated(Point point, Point axis) {
    return {point.x * axis.x - point.y * axis.y, point.x * axis.y + point.y * axis.x};
}

using Points = std::vector<Point>;

inline Points corners_of(Rect box) {
    return {
        {box.x, box.y}, {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}};
}

constexpr float fraction(int step, int steps) {
    return static_cast<float>(step) / static_cast<float>(steps);
}

/// Returns point_at(t) for `steps` equal steps of t from 0 to 1, including both ends.
template <class PointAt>
Points sampled(int steps, PointAt point_at) {
    Points path;
    path.reserve(static_cast<std::size_t>(steps) + 1);
    for (int step = 0; step <= steps; ++step) {
        path.push_back(point_at(fraction(step, steps)));
    }
    return path;
}

/// Returns the point at `t`, from 0 to 1, on a quadratic Bezier curve.
constexpr Point bezier_point(Point from, Point control, Point to, float t) {
    return between(between(from, control, t), between(control, to, t), t);
}

/// Approximates a quadratic Bezier curve by straight segments.
Points bezier(Point from, Point control, Point to);
Points arc(Point centre, float radius, float from_angle, float to_angle);

namespace sdf {

struct Box {
    Point centre;
    Point half;
    float corner = 0;
    friend bool operator==(const Box&, const Box&) = default;
};

struct Oval {
    Point centre;
    Point radii;
    friend bool operator==(const Oval&, const Oval&) = default;
};

struct Polyline {
    Points path;
    float first_radius = 0;
    float last_radius = 0;
    friend bool operator==(const Polyline&, const Polyline&) = default;
};

struct Polygon {
    Points corners;
    friend bool operator==(const Polygon&, const Polygon&) = default;
};

struct Union {
    float smoothing = 0;
    friend bool operator==(const Union&, const Union&) = default;
};

struct Intersection {
    bool subtract = false; ///< The second child is cut out of the first instead.
    friend bool operator==(const Intersection&, const Intersection&) = default;
};

struct Offset {
    float by = 0;
    bool is_outline = false; ///< Only a band on both sides of the edge is filled.
    friend bool operator==(const Offset&, const Offset&) = default;
};

struct Transform {
    Point origin;
    Point axis; ///< The image of the unit x vector, which gives the rotation and the scale.
    friend bool operator==(const Transform&, const Transform&) = default;
};

struct Scale {
    Point by;
    friend bool operator==(const Scale&, const Scale&) = default;
};

/// Divides a distance field by its slope, clamped to this range, to approach a true distance.
struct Normalise {
    float min_slope = 1;
    float max_slope = 1;
    friend bool operator==(const Normalise&, const Normalise&) = default;
};

struct Mirror {
    friend bool operator==(const Mirror&, const Mirror&) = default;
};

} // namespace sdf

struct Shape {
    std::variant<sdf::Box, sdf::Oval, sdf::Polyline, sdf::Polygon, sdf::Union, sdf::Intersection,
                 sdf::Offset, sdf::Transform, sdf::Scale, sdf::Normalise, sdf::Mirror>
        node;
    std::vector<Shape> children;
    Rect bounds;
    float lipschitz_bound = 1; ///< The field's greatest slope, which is 1 for an exact distance.
};

bool operator==(const Shape& a, const Shape& b);

Shape rounded(Rect box, float corner);
Shape square(Point centre, float half_side, float corner);
Shape disc(Point centre, float radius);
Shape ring(Point centre, float radius, float width);
Shape oval(Point centre, Point radii);

/// Returns a thick line with round caps and joins. The path must have at least two points.
Shape line(Points path, float width);
Shape taper(Points path, float first_width, float last_width);

/// The polygon is grown by `rounding` on every side, which rounds its corners.
Shape polygon(Points corners, float rounding = 0);
Shape star(int points, float outer, float inner, float rounding);

Shape operator|(Shape a, Shape b);
Shape operator&(Shape a, Shape b);
Shape operator-(Shape a, Shape b);

/// Joins two shapes, blending them like drops of water where they are within `reach` of each other.
Shape smooth_union(Shape a, Shape b, float reach);

/// Sharpens the edge that smooth_union() blurs across a narrow gap, at three times the cost.
Shape normalised(Shape shape);

Shape grown(Shape shape, float by);

/// Returns a band that is centred on the shape's edge.
Shape outline(Shape shape, float width);

/// Returns a band that lies just inside the shape's edge.
Shape border(Shape shape, float width);

/// Scales and rotates the shape about (0, 0), and then moves that point to `origin`.
Shape placed(Shape shape, Point origin, float scale = 1, float angle = 0);

/// Scales x and y separately about (0, 0). A negative factor flips the shape.
Shape stretched(Shape shape, Point by);

/// Returns the part of the shape to the right of x = 0, together with its mirror image.
Shape mirrored(Shape shape);

} // namespace chimp::draw
