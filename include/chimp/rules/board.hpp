#pragma once

#include "chimp/rules/cell.hpp"
#include "chimp/rules/colour.hpp"

#include <array>
#include <cstddef>
#include <vector>

namespace chimp {

/// The largest number of rows, and of columns, that a board may have.
inline constexpr int max_side = 12;

enum class Ground : std::uint8_t { floor, ice, wall, filter };

/// The fixed contents of a cell, without any ball that stands on it.
struct Tile {
    Ground ground = Ground::floor;
    Colour filter = Colour::none; ///< The primary that passes, if the ground is a filter.
    Colour ring = Colour::none;   ///< The ring's colour. Only floor and ice can have a ring.

    friend bool operator==(const Tile&, const Tile&) = default;
};

/// Returns true for floor and ice, the two kinds of ground on which a ball can stand.
constexpr bool is_open(Tile tile) {
    return tile.ground == Ground::floor || tile.ground == Ground::ice;
}

/// The part of a level that no move changes.
class Board {
public:
    Board() = default;

    /// Makes a board that is all floor. Neither side may be longer than max_side.
    Board(int width, int height);

    int width() const { return width_; }
    int height() const { return height_; }

    bool contains(Cell cell) const {
        return cell.x() >= 0 && cell.x() < width_ && cell.y() >= 0 && cell.y() < height_;
    }

    /// A cell outside the board reads as a wall, so callers need no bounds checks.
    Tile operator[](Cell cell) const {
        return contains(cell) ? tiles_[index(cell)] : Tile{Ground::wall};
    }

    void set(Cell cell, Tile tile);

    /// Both lists are in reading order: row by row, from the top left.
    std::vector<Cell> cells() const;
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
