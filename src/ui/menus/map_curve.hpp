#pragma once

#include "chimp/ui/geometry.hpp"

#include <vector>

namespace chimp::ui {

/// A line of many short segments, on which a point is named by its distance from the start.
class TrailCurve {
public:
    explicit TrailCurve(Point start = {}) : points_{start} {}

    /// Extends the curve to the last of these corners, rounding off the others.
    void extend(std::vector<Point> corners);

    float length() const { return distances_.back(); }
    Point end() const { return points_.back(); }
    Point at(float distance) const;

    /// Returns evenly spaced points, at most `step` apart, that include both `from` and `to`.
    std::vector<Point> points_between(float from, float to, float step) const;

private:
    std::vector<Point> points_;
    std::vector<float> distances_{0};
};

} // namespace chimp::ui
