#pragma once

#include "chimp/play/pose.hpp"
#include "chimp/screens/view.hpp"

// A board of the colour game into the items of a view.

namespace chimp::screens {

/// The size of the largest tray that fits the room, with cells no larger than `largest_cell`.
Size tray_size(const Board& board, Size room, float largest_cell);

/// The grid of the largest tray that fits the box, centred in it.
Grid grid_in(const Board& board, Rect box);

/// The cell under a point, which may be off the board.
Cell cell_at(Grid grid, Point point);

constexpr Point unit(Direction way) {
    return {static_cast<float>(dx(way)), static_cast<float>(dy(way))};
}

constexpr Point point_at(Grid grid, play::Spot spot) {
    return grid.at({spot.x, spot.y});
}

/// A ball's passing look.
struct Quiver {
    Cell cell;
    Point stretch{1, 1};
    float glow = 0; ///< Its ring has just been filled.
};

/// A position as it is seen at one moment.
struct Scene {
    const Board& board;
    const Position& position;
    Grid grid;
    std::optional<play::Pose> pose; ///< One ball may be off its cell.
    bool held = false;              ///< That ball is in the hand.
    float pulse = 1;                ///< Of the marks that two bumping balls share.
    std::vector<Quiver> quivers;
};

/// The tray, the glow of filled rings, rails and home dots.
void add_ground(View& view, const Scene& scene);

/// The balls, squashed where they meet.
void add_balls(View& view, const Scene& scene);

} // namespace chimp::screens
