#pragma once

#include "chimp/rules/position.hpp"
#include "chimp/ui/geometry.hpp"

#include <vector>

namespace chimp::draw {

/// One cell's length of a tray's outline.
struct TraySide {
    Cell cell;
    Direction outward = Direction::up;

    friend bool operator==(const TraySide&, const TraySide&) = default;
};

/// A corner of a tray's outline that points outwards. Each part of `outward` is 1 or -1.
struct TrayCorner {
    Cell cell;
    ui::Point outward;

    friend bool operator==(const TrayCorner&, const TrayCorner&) = default;
};

/// The cells of a board that are drawn, which give the outline of the tray under the tiles.
class TrayShape {
public:
    /// With `is_shaped`, the walls that connect to the outside are cut away.
    TrayShape(const Board& board, bool is_shaped);

    const std::vector<Cell>& cells() const { return cells_; }

    /// Returns boxes, measured in cells, whose union is exactly cells(). They overlap so that each
    /// straight side of the tray belongs to one box, which allows their corners to be rounded.
    std::vector<ui::Rect> boxes() const;

    std::vector<TraySide> sides() const;
    std::vector<TrayCorner> corners() const;

private:
    bool has(int x, int y) const;
    bool has_run(int left, int right, int y) const;

    std::vector<Cell> cells_;
};

} // namespace chimp::draw
