#include "grid.hpp"

#include <algorithm>

namespace chimp::solve {
namespace {

bool has_spot(Cell cell) {
    return std::min(cell.x(), cell.y()) >= 0 && std::max(cell.x(), cell.y()) < max_side;
}

} // namespace

Grid::Grid(const Board& board) {
    for (int y = -1; y <= board.height(); ++y) {
        for (int x = -1; x <= board.width(); ++x) {
            const Tile tile = board[{x, y}];
            const Spot spot = spot_of({x, y});
            if (!is_open(tile)) {
                solid_.add(spot);
            } else if (tile.ground == Ground::floor) {
                floor_.add(spot);
            }
            if (tile.ring != Colour::none) {
                rings_.add(spot);
                ++ring_count_;
            }
            filter_colours_[spot] = tile.ground == Ground::filter ? tile.filter : Colour::none;
            ring_colours_[spot] = tile.ring;
        }
    }
    for (const Cell cell : board.cells()) {
        if (is_open(board[cell])) {
            crosses_[spot_of(cell)] = cross_around(spot_of(cell));
        }
    }
}

Cross Grid::cross_around(Spot home) const {
    Cross cross{.size = 1, .spots = {static_cast<std::uint8_t>(home)}, .rails = {0b11}};
    const auto add = [&](Spot spot, Axis axis) {
        cross.digits[axis][along(spot, axis)] = cross.size;
        cross.rails[cross.size] = static_cast<std::uint8_t>(1U << axis);
        cross.spots[cross.size++] = static_cast<std::uint8_t>(spot);
    };
    for (const Axis axis : axes) {
        for (Spot spot = home - step(axis); !solid_.contains(spot); spot -= step(axis)) {
            add(spot, axis);
        }
        for (Spot spot = home + step(axis); !solid_.contains(spot); spot += step(axis)) {
            add(spot, axis);
        }
    }
    cross.reciprocal = (std::uint64_t{1} << Cross::reciprocal_shift) / cross.size + 1;
    return cross;
}

std::optional<Packed> Grid::pack(const Position& position) const {
    if (primary_count(position) > max_primaries) {
        return std::nullopt;
    }
    Packed balls{};
    std::size_t count = 0;
    for (const Ball ball : position) {
        if (!has_spot(ball.cell) || !has_spot(ball.home) || ball.colour == Colour::none) {
            return std::nullopt;
        }
        const PackedBall packed(spot_of(ball.home), ball.colour);
        const Axis axis = ball.cell.y() == ball.home.y() ? 0 : 1;
        const unsigned digit = cross(packed).digits[axis][along(spot_of(ball.cell), axis)];
        if (spot(packed.at(digit)) != spot_of(ball.cell)) {
            return std::nullopt;
        }
        insert(balls, count++, packed.at(digit));
    }
    return balls;
}

} // namespace chimp::solve
