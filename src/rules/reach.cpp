#include "chimp/rules/reach.hpp"

namespace chimp {
namespace {

Contact contact_with(const Board& board, const Position& position, Colour colour, Cell target,
                     Direction way) {
    if (const std::optional<Ball> other = position.at(target)) {
        return can_mix(colour, other->colour) ? Contact::mix : Contact::bump;
    }
    const Tile tile = board[target];
    if (tile.ground != Ground::filter) {
        return Contact::wall;
    }
    if (!holds(colour, tile.filter)) {
        return Contact::wrong_filter;
    }
    return is_free(board, position, next(target, way)) ? Contact::filter : Contact::blocked_filter;
}

} // namespace

std::optional<Reach> reach(const Board& board, const Position& position, Ball ball, Direction way) {
    if (!may_leave(ball, way)) {
        return std::nullopt;
    }
    Reach result{.end = ball.cell, .target = next(ball.cell, way)};
    while (is_free(board, position, result.target)) {
        result.end = result.target;
        result.target = next(result.end, way);
        if (board[result.end].ground == Ground::floor || !is_free(board, position, result.target)) {
            result.stops.push_back(result.end);
        }
    }
    result.contact = contact_with(board, position, ball.colour, result.target, way);
    return result;
}

} // namespace chimp
