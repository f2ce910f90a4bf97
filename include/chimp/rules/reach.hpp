#pragma once

#include "chimp/rules/position.hpp"

#include <vector>

namespace chimp {

/// The obstacle that stops a rolling ball, classified by what a push into it would do.
enum class Contact : std::uint8_t {
    wall,
    mix,            ///< A ball that the moving ball can mix with.
    bump,           ///< A ball that the moving ball cannot mix with.
    filter,         ///< A filter that lets one of the ball's primaries through.
    wrong_filter,   ///< A filter whose primary the ball does not hold.
    blocked_filter, ///< A filter whose far side is not free.
};

constexpr bool is_push(Contact contact) {
    return contact == Contact::mix || contact == Contact::filter;
}

/// Everything that one ball can do in one direction. The other rules of moving derive from it.
struct Reach {
    std::vector<Cell> stops; ///< The cells where a roll may end, nearest first.
    Cell end;                ///< The farthest cell that the ball can get to, or else its own.
    Cell target;             ///< The cell after `end`, which holds the obstacle.
    Contact contact = Contact::wall;
};

/// A ball at home may leave in any direction. Elsewhere it must stay in line with its home.
constexpr bool may_leave(Ball ball, Direction way) {
    return is_horizontal(way) ? ball.cell.y() == ball.home.y() : ball.cell.x() == ball.home.x();
}

/// Returns nothing if the ball may not leave in that direction.
std::optional<Reach> reach(const Board& board, const Position& position, Ball ball, Direction way);

} // namespace chimp
