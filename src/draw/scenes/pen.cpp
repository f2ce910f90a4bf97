#include "pen.hpp"

namespace chimp::draw {

float Rng::operator()(float least, float most) {
    state_ += 0x9E3779B9U;
    std::uint32_t mixed = state_;
    for (int round = 0; round < 3; ++round) {
        mixed = (mixed ^ mixed >> 15U) * 0x2F6B4A93U;
    }
    return between(least, most, static_cast<float>(mixed >> 16U) / 65536);
}

Pen Pen::within(Point origin, float scale, float angle) const {
    const auto outer = [this](Point step) { return x_axis_ * step.x + y_axis_ * step.y; };
    const Point axis = unit_vector(angle);
    Pen inner = *this;
    inner.origin_ = origin_ + outer(origin);
    inner.x_axis_ = outer(axis * scale);
    inner.y_axis_ = outer(Point{-axis.y, axis.x} * std::abs(scale));
    return inner;
}

Pen Pen::adding_to(Silhouette& silhouette) const {
    Pen other = *this;
    other.current_ = &silhouette;
    return other;
}

int Pen::piece_count(float span, float pixels, int least, int most) const {
    return std::clamp(static_cast<int>(span * length(x_axis_) / pixels), least, most);
}

void Pen::polygon(Points corners) const {
    for (Point& corner : corners) {
        corner = origin_ + x_axis_ * corner.x + y_axis_ * corner.y;
    }
    current_->add(corners);
}

void Pen::oval(Point centre, Point radii) const {
    const int steps =
        6 + static_cast<int>(5 * std::sqrt(std::max(radii.x, radii.y) * length(x_axis_)));
    const Point turn = unit_vector(2 * pi / static_cast<float>(steps));
    Points corners(static_cast<std::size_t>(steps));
    Point spoke{1, 0};
    for (Point& corner : corners) {
        corner = centre + Point{spoke.x * radii.x, spoke.y * radii.y};
        spoke = rotated(spoke, turn);
    }
    polygon(std::move(corners));
}

template <class Width>
void Pen::band(Point from, Point control, Point to, Width width_at) const {
    const int steps = 2 + static_cast<int>(std::sqrt(length(to - from) * length(x_axis_)));
    Points corners(2 * static_cast<std::size_t>(steps + 1));
    for (int step = 0; step <= steps; ++step) {
        const float t = fraction(step, steps);
        const Point direction = between(control - from, to - control, t);
        const Point aside =
            Point{-direction.y, direction.x} * (width_at(t) / 2 / length(direction));
        const Point middle = bezier_point(from, control, to, t);
        *(corners.begin() + step) = middle + aside;
        *(corners.rbegin() + step) = middle - aside;
    }
    polygon(std::move(corners));
}

void Pen::stem(Point from, Point control, Point to, float first_width, float last_width) const {
    band(from, control, to, [=](float t) { return between(first_width, last_width, t); });
}

void Pen::blade(Point from, Point control, Point to, float width) const {
    band(from, control, to, [=](float t) { return width * t * (1 - t) * (5.2F - 2.6F * t); });
}

void Pen::leaf(Point stalk, float angle, float span, float width) const {
    const Point reach = unit_vector(angle) * span;
    blade(stalk, stalk + reach * 0.5F + Point{0, -0.12F * reach.x * reach.x / span}, stalk + reach,
          width);
}

float bezier_angle(Point from, Point control, Point to, float t) {
    const Point direction = between(control - from, to - control, t);
    return std::atan2(direction.y, direction.x);
}

} // namespace chimp::draw
