#include "tray_shape.hpp"

#include <algorithm>

namespace chimp::draw {

TrayShape::TrayShape(const Board& board, bool is_shaped) : cells_(board.cells()) {
    if (!is_shaped) {
        return;
    }
    const auto is_outer_wall = [&](Cell cell) {
        return board[cell].ground == Ground::wall &&
               std::ranges::any_of(directions, [&](Direction way) {
                   return !has(cell.x() + dx(way), cell.y() + dy(way));
               });
    };
    // Removing one outer wall may expose another, so the search starts again each time.
    auto wall = std::ranges::find_if(cells_, is_outer_wall);
    while (wall != cells_.end()) {
        cells_.erase(wall);
        wall = std::ranges::find_if(cells_, is_outer_wall);
    }
}

std::vector<ui::Rect> TrayShape::boxes() const {
    std::vector<ui::Rect> all;
    for (const Cell cell : cells_) {
        if (has(cell.x() - 1, cell.y())) {
            continue;
        }
        int right = cell.x();
        while (has(right + 1, cell.y())) {
            ++right;
        }
        int top = cell.y();
        while (has_run(cell.x(), right, top - 1)) {
            --top;
        }
        int bottom = cell.y();
        while (has_run(cell.x(), right, bottom + 1)) {
            ++bottom;
        }
        const ui::Rect box{static_cast<float>(cell.x()), static_cast<float>(top),
                           static_cast<float>(right + 1 - cell.x()),
                           static_cast<float>(bottom + 1 - top)};
        if (std::ranges::find(all, box) == all.end()) {
            all.push_back(box);
        }
    }
    return all;
}

std::vector<TraySide> TrayShape::sides() const {
    std::vector<TraySide> all;
    for (const Cell cell : cells_) {
        for (const Direction way : directions) {
            if (!has(cell.x() + dx(way), cell.y() + dy(way))) {
                all.push_back({cell, way});
            }
        }
    }
    return all;
}

std::vector<TrayCorner> TrayShape::corners() const {
    std::vector<TrayCorner> all;
    for (const Cell cell : cells_) {
        for (const auto& [across, down] : {std::pair{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
            const int x = cell.x() + across;
            const int y = cell.y() + down;
            if (!has(x, cell.y()) && !has(cell.x(), y) && !has(x, y)) {
                all.push_back({cell, {static_cast<float>(across), static_cast<float>(down)}});
            }
        }
    }
    return all;
}

bool TrayShape::has(int x, int y) const {
    return std::ranges::any_of(cells_, [=](Cell cell) { return cell.x() == x && cell.y() == y; });
}

bool TrayShape::has_run(int left, int right, int y) const {
    return std::ranges::count_if(cells_, [=](Cell cell) {
               return cell.y() == y && cell.x() >= left && cell.x() <= right;
           }) == right + 1 - left;
}

} // namespace chimp::draw
