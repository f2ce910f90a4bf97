#include "chimp/rules/board.hpp"

#include <cassert>

namespace chimp {

Board::Board(int width, int height) : width_(width), height_(height) {
    assert(width >= 0 && width <= max_side && height >= 0 && height <= max_side);
}

void Board::set(Cell cell, Tile tile) {
    assert(contains(cell));
    tiles_[index(cell)] = tile;
}

std::vector<Cell> Board::cells() const {
    std::vector<Cell> all;
    all.reserve(static_cast<std::size_t>(width_ * height_));
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x) {
            all.emplace_back(x, y);
        }
    }
    return all;
}

std::vector<Cell> Board::rings() const {
    std::vector<Cell> ringed = cells();
    std::erase_if(ringed, [this](Cell cell) { return (*this)[cell].ring == Colour::none; });
    return ringed;
}

} // namespace chimp
