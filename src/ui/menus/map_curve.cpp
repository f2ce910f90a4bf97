#include "menus/map_curve.hpp"

namespace chimp::ui {
namespace {

/// This is one round of Chaikin's algorithm. It never leaves the hull of the points, so a curve
/// whose corners are in the window stays there.
std::vector<Point> with_corners_cut(const std::vector<Point>& points) {
    std::vector<Point> cut{points.front()};
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
        cut.push_back(between(points[i], points[i - 1], 0.25F));
        cut.push_back(between(points[i], points[i + 1], 0.25F));
    }
    cut.push_back(points.back());
    return cut;
}

} // namespace

void TrailCurve::extend(std::vector<Point> corners) {
    corners.insert(corners.begin(), end());
    for (int round = 0; round < 4; ++round) {
        corners = with_corners_cut(corners);
    }
    for (const Point corner : corners) {
        distances_.push_back(length() + ui::length(corner - end()));
        points_.push_back(corner);
    }
}

Point TrailCurve::at(float distance) const {
    if (distance <= 0 || distance >= length()) {
        return distance <= 0 ? points_.front() : end();
    }
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(distances_, distance) -
                                               distances_.begin());
    const float before = distances_[next - 1];
    return between(points_[next - 1], points_[next],
                   (distance - before) / (distances_[next] - before));
}

std::vector<Point> TrailCurve::points_between(float from, float to, float step) const {
    const int steps = static_cast<int>((to - from) / step) + 1;
    std::vector<Point> points;
    for (int i = 0; i <= steps; ++i) {
        points.push_back(
            at(std::lerp(from, to, static_cast<float>(i) / static_cast<float>(steps))));
    }
    return points;
}

} // namespace chimp::ui
