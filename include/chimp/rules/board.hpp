#pragma once

#include "chimp/rules/cell.hpp"
#include "chimp/rules/colour.hpp"

#include <array>
#include <cstddef>
#include <vector>

namespace chimp {

/// The most rows, and the most columns, that a board may have.
inline constexpr int max_side = 12;

enum class Ground : std::uint8_t { floor, ice, wall, filter };

/// What a cell is, whatever stands on it.
struct Tile {
    Ground ground = Ground::floor;
    Colour filter = Colour::none; ///< A filter's primary.
    Colour ring = Colour::none;   ///< Only on floor and ice.

    friend bool operator==(const Tile&, const Tile&) = default;
};

/// True for floor and ice, where a ball can be.
constexpr bool is_open(Tile tile) {
    return tile.ground == Ground::floor || tile.ground == Ground::ice;
}

/// The part of a level that no move changes.
class Board {
public:
    Board() = default;

    /// All floor. Neither side may pass max_side.
    Board(int width, int height);

    int width() const { return width_; }
    int height() const { return height_; }

    bool contains(Cell cell) const {
        return cell.x() >= 0 && cell.x() < width_ && cell.y() >= 0 && cell.y() < height_;
    }

    /// Outside the board is wall.
    Tile operator[](Cell cell) const {
        return contains(cell) ? tiles_[index(cell)] : Tile{Ground::wall};
    }

    void set(Cell cell, Tile tile);

    /// Every cell, in reading order.
    std::vector<Cell> cells() const;

    /// The cells that have a ring, in reading order.
    std::vector<Cell> rings() const;

    friend bool operator==(const Board&, const Board&) = default;

private:
    static std::size_t index(Cell cell) {
        return static_cast<std::size_t>(cell.y() * max_side + cell.x());
    }

    int width_ = 0;
    int height_ = 0;
    std::array<Tile, std::size_t{max_side} * max_side> tiles_{};
};

} // namespace chimp
