#pragma once

#include "chimp/rules/move.hpp"
#include "chimp/ui/geometry.hpp"

// Points and lengths here are measured in cells, with the centre of cell a1 at (0, 0).

namespace chimp::ui {

constexpr Point in_cells(Cell cell) {
    return {static_cast<float>(cell.x()), static_cast<float>(cell.y())};
}

constexpr Point unit(Direction way) {
    return {static_cast<float>(dx(way)), static_cast<float>(dy(way))};
}

/// Returns how far a ball travels past its last cell's centre before it touches the obstacle.
constexpr float contact_gap(Contact contact) {
    return contact == Contact::mix || contact == Contact::bump ? 0.24F : 0.14F;
}

/// Returns the stops and the obstacle ahead of the ball that makes this legal move.
inline Reach reach_of(const Board& board, const Position& before, Move move) {
    return reach(board, before, before.at(move.from).value(), direction(move)).value();
}

/// Returns where a rolled ball stops, or where a pushed ball first touches its target.
inline Point end_of_travel(const Board& board, const Position& before, Move move) {
    if (move.kind == MoveKind::roll) {
        return in_cells(move.to);
    }
    const Reach ahead = reach_of(board, before, move);
    return in_cells(ahead.end) + unit(direction(move)) * contact_gap(ahead.contact);
}

/// The state of a ball that is pressed against a wall, a filter or another ball.
struct Touch {
    Direction way = Direction::right;
    Cell target;
    Contact contact = Contact::wall;
    float pressure = 0;      ///< This rises from 0 at first contact to 1, when a push begins.
    float push_progress = 0; ///< This rises from 0 when a push begins to 1 when it is complete.
};

struct BallPose {
    Ball ball;  ///< The ball as the rules see it, still on its cell.
    Point at;   ///< Where its centre is drawn, before any squashing.
    Point pull; ///< How far the player is pulling it sideways off its row or column.
    std::optional<Touch> touch;
};

} // namespace chimp::ui
