#pragma once

#include <algorithm>
#include <cmath>

// Screens work in window coordinates, which drawing multiplies by the pixel density.

namespace chimp::ui {

struct Point {
    float x = 0;
    float y = 0;

    friend constexpr bool operator==(const Point&, const Point&) = default;
};

constexpr Point operator+(Point a, Point b) {
    return {a.x + b.x, a.y + b.y};
}

constexpr Point operator-(Point a, Point b) {
    return {a.x - b.x, a.y - b.y};
}

constexpr Point operator*(Point point, float factor) {
    return {point.x * factor, point.y * factor};
}

inline float length(Point point) {
    return std::sqrt(point.x * point.x + point.y * point.y);
}

constexpr Point between(Point from, Point to, float part) {
    return from + (to - from) * part;
}

struct Size {
    float width = 0;
    float height = 0;

    friend constexpr bool operator==(const Size&, const Size&) = default;
};

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    constexpr float right() const { return x + width; }
    constexpr float bottom() const { return y + height; }
    constexpr Point centre() const { return {x + width / 2, y + height / 2}; }

    constexpr bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    /// Returns a box that is smaller on every side, or larger if the margin is negative.
    constexpr Rect inset(float margin) const {
        return {x + margin, y + margin, width - 2 * margin, height - 2 * margin};
    }

    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

constexpr Rect centred(Point centre, Size size) {
    return {centre.x - size.width / 2, centre.y - size.height / 2, size.width, size.height};
}

/// Divides an area into a grid of equal boxes with gaps, and returns one, in reading order.
constexpr Rect grid_box(Rect area, int columns, int rows, float gap, int index) {
    const float across = (area.width + gap) / static_cast<float>(columns);
    const float down = (area.height + gap) / static_cast<float>(rows);
    const int column = index % columns;
    const int row = index / columns;
    return {area.x + across * static_cast<float>(column), area.y + down * static_cast<float>(row),
            across - gap, down - gap};
}

} // namespace chimp::ui
