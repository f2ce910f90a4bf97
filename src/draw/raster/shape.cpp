#include "shape.hpp"

#include <utility>

namespace chimp::draw {
namespace {

/// This many segments make a curve look smooth on the largest screen.
constexpr int bezier_steps = 16;

Rect bounds_of(const Points& path) {
    Point least = path.front();
    Point most = least;
    for (const Point point : path) {
        least = {std::min(least.x, point.x), std::min(least.y, point.y)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    return {least.x, least.y, most.x - least.x, most.y - least.y};
}

float aspect(Point sides) {
    const float across = std::abs(sides.x);
    const float down = std::abs(sides.y);
    return std::max(across, down) / std::min(across, down);
}

template <class Node>
Shape make_node(Node node, Rect bounds, Shape part) {
    Shape shape{node, {}, bounds, part.lipschitz_bound};
    shape.children.push_back(std::move(part));
    return shape;
}

template <class Node>
Shape make_node(Node node, Rect bounds, Shape first, Shape second) {
    Shape shape = make_node(node, bounds, std::move(first));
    shape.lipschitz_bound = std::max(shape.lipschitz_bound, second.lipschitz_bound);
    shape.children.push_back(std::move(second));
    return shape;
}

Shape normalised_between(Shape shape, float min_slope, float max_slope) {
    const Rect bounds = shape.bounds;
    const float unevenness = max_slope / min_slope;
    Shape sharp = make_node(sdf::Normalise{min_slope, max_slope}, bounds, std::move(shape));
    sharp.lipschitz_bound *= unevenness * unevenness;
    return sharp;
}

} // namespace

Points bezier(Point from, Point control, Point to) {
    return sampled(bezier_steps, [=](float t) { return bezier_point(from, control, to, t); });
}

Points arc(Point centre, float radius, float from_angle, float to_angle) {
    return sampled(bezier_steps * 3 / 2, [=](float t) {
        return centre + unit_vector(between(from_angle, to_angle, t)) * radius;
    });
}

bool operator==(const Shape& a, const Shape& b) {
    return a.node == b.node && a.children == b.children;
}

Shape rounded(Rect box, float corner) {
    const Point half{box.width / 2, box.height / 2};
    const float fitting = std::max(0.0F, std::min({corner, half.x, half.y}));
    return {sdf::Box{box.centre(), half, fitting}, {}, box};
}

Shape square(Point centre, float half_side, float corner) {
    return rounded(ui::centred(centre, {2 * half_side, 2 * half_side}), corner);
}

Shape disc(Point centre, float radius) {
    return square(centre, radius, radius);
}

Shape ring(Point centre, float radius, float width) {
    return outline(disc(centre, radius), width);
}

Shape oval(Point centre, Point radii) {
    const Rect bounds = ui::centred(centre, {2 * radii.x, 2 * radii.y});
    return {sdf::Oval{centre, radii}, {}, bounds, aspect(radii)};
}

Shape line(Points path, float width) {
    return taper(std::move(path), width, width);
}

Shape taper(Points path, float first_width, float last_width) {
    const Rect bounds = bounds_of(path).inset(-std::max(first_width, last_width) / 2);
    const float lipschitz_bound = first_width == last_width ? 1 : 1.25F;
    return {sdf::Polyline{std::move(path), first_width / 2, last_width / 2},
            {},
            bounds,
            lipschitz_bound};
}

Shape polygon(Points corners, float rounding) {
    const Rect bounds = bounds_of(corners);
    return grown({sdf::Polygon{std::move(corners)}, {}, bounds}, rounding);
}

Shape star(int points, float outer, float inner, float rounding) {
    Points corners;
    for (int i = 0; i < 2 * points; ++i) {
        const float angle = pi * (fraction(i, points) - 0.5F);
        corners.push_back(unit_vector(angle) * (i % 2 == 0 ? outer : inner));
    }
    return polygon(std::move(corners), rounding);
}

Shape operator|(Shape a, Shape b) {
    return smooth_union(std::move(a), std::move(b), 0);
}

Shape operator&(Shape a, Shape b) {
    const float left = std::max(a.bounds.x, b.bounds.x);
    const float top = std::max(a.bounds.y, b.bounds.y);
    const Rect bounds{left, top, std::min(a.bounds.right(), b.bounds.right()) - left,
                      std::min(a.bounds.bottom(), b.bounds.bottom()) - top};
    return make_node(sdf::Intersection{}, bounds, std::move(a), std::move(b));
}

Shape operator-(Shape a, Shape b) {
    const Rect bounds = a.bounds;
    return make_node(sdf::Intersection{true}, bounds, std::move(a), std::move(b));
}

Shape smooth_union(Shape a, Shape b, float reach) {
    const Rect both = bounds_of({{a.bounds.x, a.bounds.y},
                                 {a.bounds.right(), a.bounds.bottom()},
                                 {b.bounds.x, b.bounds.y},
                                 {b.bounds.right(), b.bounds.bottom()}});
    return make_node(sdf::Union{reach}, both.inset(-reach / 4), std::move(a), std::move(b));
}

Shape normalised(Shape shape) {
    return normalised_between(std::move(shape), 0.4F, 1);
}

Shape grown(Shape shape, float by) {
    const Rect bounds = shape.bounds.inset(-by);
    return make_node(sdf::Offset{by}, bounds, std::move(shape));
}

Shape outline(Shape shape, float width) {
    const Rect bounds = shape.bounds.inset(-width / 2);
    return make_node(sdf::Offset{width / 2, true}, bounds, std::move(shape));
}

Shape border(Shape shape, float width) {
    return outline(grown(std::move(shape), -width / 2), width);
}

Shape placed(Shape shape, Point origin, float scale, float angle) {
    const Point axis = unit_vector(angle) * scale;
    Points corners = corners_of(shape.bounds);
    for (Point& corner : corners) {
        corner = origin + rotated(corner, axis);
    }
    return make_node(sdf::Transform{origin, axis}, bounds_of(corners), std::move(shape));
}

Shape stretched(Shape shape, Point by) {
    if (by == Point{1, 1}) {
        return shape;
    }
    Points corners = corners_of(shape.bounds);
    for (Point& corner : corners) {
        corner = {corner.x * by.x, corner.y * by.y};
    }
    Shape plain = make_node(sdf::Scale{by}, bounds_of(corners), std::move(shape));
    const Point slopes{1 / std::abs(by.x), 1 / std::abs(by.y)};
    if (slopes == Point{1, 1}) {
        return plain;
    }
    // Uneven scaling changes the field's slope along one axis, which would blur those edges.
    return normalised_between(std::move(plain), std::min(slopes.x, slopes.y),
                              std::max(slopes.x, slopes.y));
}

Shape mirrored(Shape shape) {
    const Rect half = shape.bounds;
    const Rect bounds{-half.right(), half.y, 2 * half.right(), half.height};
    return make_node(sdf::Mirror{}, bounds, std::move(shape));
}

} // namespace chimp::draw
