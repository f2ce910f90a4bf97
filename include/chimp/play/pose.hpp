#pragma once

#include "chimp/rules/reach.hpp"

// A ball on its way. Lengths are in cells, with the centre of a1 at (0, 0); times are in seconds.

namespace chimp::play {

struct Spot {
    float x = 0;
    float y = 0;

    friend constexpr bool operator==(const Spot&, const Spot&) = default;
};

constexpr Spot spot_of(Cell cell) {
    return {static_cast<float>(cell.x()), static_cast<float>(cell.y())};
}

/// How far a ball goes past its last cell before it touches what is ahead.
constexpr float gap_to(Contact contact) {
    return contact == Contact::mix || contact == Contact::bump ? 0.24F : 0.14F;
}

/// A ball against whatever ends its way.
struct Touch {
    Direction way = Direction::right;
    Cell target;
    Contact contact = Contact::wall;
    float pressure = 0; ///< From 0 at the touch to 1, where a push begins.
    float through = 0;  ///< From 0 to 1, where the push is done.

    friend constexpr bool operator==(const Touch&, const Touch&) = default;
};

struct Pose {
    Ball ball; ///< As it stands in the position.
    Spot at;   ///< Its centre, before any squash.
    Spot pull; ///< How far it is being pulled off its line.
    std::optional<Touch> touch;
};

} // namespace chimp::play
