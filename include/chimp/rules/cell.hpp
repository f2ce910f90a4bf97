#pragma once

#include <array>
#include <compare>
#include <cstdint>

namespace chimp {

enum class Direction : std::uint8_t { left, right, up, down };

inline constexpr std::array directions{Direction::left, Direction::right, Direction::up,
                                       Direction::down};

constexpr int dx(Direction way) {
    return static_cast<int>(way == Direction::right) - static_cast<int>(way == Direction::left);
}

constexpr int dy(Direction way) {
    return static_cast<int>(way == Direction::down) - static_cast<int>(way == Direction::up);
}

constexpr bool is_horizontal(Direction way) {
    return dx(way) != 0;
}

constexpr Direction opposite(Direction way) {
    if (is_horizontal(way)) {
        return way == Direction::left ? Direction::right : Direction::left;
    }
    return way == Direction::up ? Direction::down : Direction::up;
}

/// A place on the board, or just outside it. Cells sort in reading order.
class Cell {
public:
    constexpr Cell() = default;
    constexpr Cell(int x, int y)
        : y_(static_cast<std::int16_t>(y)), x_(static_cast<std::int16_t>(x)) {}

    constexpr int x() const { return x_; }
    constexpr int y() const { return y_; }

    friend constexpr std::strong_ordering operator<=>(Cell, Cell) = default;

private:
    std::int16_t y_ = 0;
    std::int16_t x_ = 0;
};

constexpr Cell next(Cell cell, Direction way, int steps = 1) {
    return {cell.x() + dx(way) * steps, cell.y() + dy(way) * steps};
}

/// True for two different cells of one row or one column.
constexpr bool in_line(Cell a, Cell b) {
    return (a.x() == b.x()) != (a.y() == b.y());
}

/// The two cells must be in the same row or the same column.
constexpr Direction direction(Cell from, Cell to) {
    if (from.y() == to.y()) {
        return to.x() < from.x() ? Direction::left : Direction::right;
    }
    return to.y() < from.y() ? Direction::up : Direction::down;
}

/// Returns the Manhattan distance between two cells.
constexpr int distance(Cell a, Cell b) {
    const int across = a.x() - b.x();
    const int down = a.y() - b.y();
    return (across < 0 ? -across : across) + (down < 0 ? -down : down);
}

} // namespace chimp
