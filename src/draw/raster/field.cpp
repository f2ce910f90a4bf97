#include "field.hpp"

#include "vectorised.hpp"

#include <limits>

namespace chimp::draw {
namespace {

/// This is added to divisors to avoid dividing by zero.
constexpr float epsilon = 1e-12F;

// Unlike std::min and std::max these return by value, which lets loops be vectorised.
constexpr float fast_min(float a, float b) {
    return a < b ? a : b;
}

constexpr float fast_max(float a, float b) {
    return a > b ? a : b;
}

/// Evaluates a shape's signed distance field at a block of points at once.
struct SamplePoints {
    Block x;
    Block y;

    CHIMP_VECTORISED Block evaluate(const Shape& shape) const {
        return std::visit([&](const auto& node) { return this->evaluate(node, shape.children); },
                          shape.node);
    }

private:
    using Children = std::vector<Shape>;

    template <class Formula>
    static Block per_point(Formula formula) {
        Block values;
        for (std::size_t i = 0; i < block_size; ++i) {
            values[i] = formula(i);
        }
        return values;
    }

    Block evaluate(sdf::Box box, const Children& /*none*/) const {
        return per_point([&](std::size_t i) {
            const float across = std::abs(x[i] - box.centre.x) - (box.half.x - box.corner);
            const float down = std::abs(y[i] - box.centre.y) - (box.half.y - box.corner);
            const float outside = length(Point{fast_max(across, 0), fast_max(down, 0)});
            return outside + fast_min(fast_max(across, down), 0) - box.corner;
        });
    }

    /// This approximates the distance to an ellipse. It is exact at the edge, where it matters.
    Block evaluate(sdf::Oval shape, const Children& /*none*/) const {
        const Point scale{1 / shape.radii.x, 1 / shape.radii.y};
        const float deepest = -fast_min(shape.radii.x, shape.radii.y);
        return per_point([&](std::size_t i) {
            const Point scaled{(x[i] - shape.centre.x) * scale.x,
                               (y[i] - shape.centre.y) * scale.y};
            const float radius = length(scaled);
            const float slope = length(Point{scaled.x * scale.x, scaled.y * scale.y});
            return fast_max((radius - 1) * (radius + epsilon) / (slope + epsilon * epsilon),
                            deepest);
        });
    }

    Block evaluate(const sdf::Polyline& shape, const Children& /*none*/) const {
        Block nearest = per_point([](std::size_t) { return std::numeric_limits<float>::max(); });
        const float widening =
            (shape.last_radius - shape.first_radius) / static_cast<float>(shape.path.size() - 1);
        for (std::size_t end = 1; end < shape.path.size(); ++end) {
            const Segment segment(shape.path[end - 1], shape.path[end]);
            const float radius = shape.first_radius + widening * static_cast<float>(end - 1);
            for (std::size_t i = 0; i < block_size; ++i) {
                const float t = segment.nearest_t({x[i], y[i]});
                const float away = length(Point{x[i], y[i]} - segment.at(t));
                nearest[i] = fast_min(nearest[i], away - radius - widening * t);
            }
        }
        return nearest;
    }

    /// A point is inside if a ray from it crosses an odd number of sides.
    Block evaluate(const sdf::Polygon& shape, const Children& /*none*/) const {
        Block nearest = per_point([](std::size_t) { return std::numeric_limits<float>::max(); });
        Block sign = per_point([](std::size_t) { return 1.0F; });
        Point from = shape.corners.back();
        for (const Point to : shape.corners) {
            const Segment side(from, to);
            const float dx_per_dy = to.y == from.y ? 0 : (to.x - from.x) / (to.y - from.y);
            const float top = fast_min(from.y, to.y);
            const float bottom = fast_max(from.y, to.y);
            for (std::size_t i = 0; i < block_size; ++i) {
                const Point away = Point{x[i], y[i]} - side.at(side.nearest_t({x[i], y[i]}));
                nearest[i] = fast_min(nearest[i], away.x * away.x + away.y * away.y);
                const float crossing_sign =
                    x[i] < from.x + (y[i] - from.y) * dx_per_dy ? -1.0F : 1.0F;
                const float sign_if_below_top = y[i] < bottom ? crossing_sign : 1.0F;
                sign[i] *= y[i] >= top ? sign_if_below_top : 1.0F;
            }
            from = to;
        }
        return per_point([&](std::size_t i) { return sign[i] * std::sqrt(nearest[i]); });
    }

    Block evaluate(sdf::Union node, const Children& children) const {
        const Block a = evaluate(children[0]);
        const Block b = evaluate(children[1]);
        const float softening = 1 / (4 * node.smoothing + epsilon);
        return per_point([&](std::size_t i) {
            const float closeness = fast_max(node.smoothing - std::abs(a[i] - b[i]), 0);
            return fast_min(a[i], b[i]) - closeness * closeness * softening;
        });
    }

    Block evaluate(sdf::Intersection node, const Children& children) const {
        const Block a = evaluate(children[0]);
        const Block b = evaluate(children[1]);
        const float sign = node.subtract ? -1 : 1;
        return per_point([&](std::size_t i) { return fast_max(a[i], sign * b[i]); });
    }

    Block evaluate(sdf::Offset grow, const Children& children) const {
        const Block inner = evaluate(children[0]);
        if (grow.is_outline) {
            return per_point([&](std::size_t i) { return std::abs(inner[i]) - grow.by; });
        }
        return per_point([&](std::size_t i) { return inner[i] - grow.by; });
    }

    Block evaluate(sdf::Transform transform, const Children& children) const {
        const float scale = length(transform.axis);
        const Point inverse = Point{transform.axis.x, -transform.axis.y} * (1 / (scale * scale));
        const auto local = [&](std::size_t i) {
            return rotated(Point{x[i], y[i]} - transform.origin, inverse);
        };
        const SamplePoints moved{per_point([&](std::size_t i) { return local(i).x; }),
                                 per_point([&](std::size_t i) { return local(i).y; })};
        const Block inner = moved.evaluate(children[0]);
        return per_point([&](std::size_t i) { return inner[i] * scale; });
    }

    Block evaluate(sdf::Scale stretch, const Children& children) const {
        const Point inverse{1 / stretch.by.x, 1 / stretch.by.y};
        const SamplePoints moved{per_point([&](std::size_t i) { return x[i] * inverse.x; }),
                                 per_point([&](std::size_t i) { return y[i] * inverse.y; })};
        return moved.evaluate(children[0]);
    }

    Block evaluate(sdf::Normalise slopes, const Children& children) const {
        const float step = children[0].bounds.width / 512;
        const SamplePoints right{per_point([&](std::size_t i) { return x[i] + step; }), y};
        const SamplePoints below{x, per_point([&](std::size_t i) { return y[i] + step; })};
        const Block here = evaluate(children[0]);
        const Block across = right.evaluate(children[0]);
        const Block down = below.evaluate(children[0]);
        return per_point([&](std::size_t i) {
            const float slope = length(Point{across[i] - here[i], down[i] - here[i]}) / step;
            return here[i] / fast_min(fast_max(slope, slopes.min_slope), slopes.max_slope);
        });
    }

    Block evaluate(sdf::Mirror /*mirror*/, const Children& children) const {
        return SamplePoints{per_point([&](std::size_t i) { return std::abs(x[i]); }), y}.evaluate(
            children[0]);
    }

    struct Segment {
        Point from;
        Point span;
        Point projector; ///< `span` divided by its squared length, for projecting points onto it.

        Segment(Point first, Point last)
            : from(first), span(last - first),
              projector(span * (1 / (span.x * span.x + span.y * span.y + epsilon))) {}

        float nearest_t(Point point) const {
            return saturate((point.x - from.x) * projector.x + (point.y - from.y) * projector.y);
        }

        Point at(float t) const { return from + span * t; }
    };
};

} // namespace

CHIMP_VECTORISED Block distances_to(const Shape& shape, Point corner, float cell_side) {
    SamplePoints points;
    for (std::size_t i = 0; i < block_size; ++i) {
        points.x[i] = corner.x + cell_centres.x[i] * cell_side;
        points.y[i] = corner.y + cell_centres.y[i] * cell_side;
    }
    return points.evaluate(shape);
}

} // namespace chimp::draw
