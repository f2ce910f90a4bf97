#include "board/held_ball.hpp"

#include <cassert>

namespace chimp::ui {
namespace {

/// Returns the position with the ball rolled home, unless that roll is illegal or wins the level.
std::optional<Position> with_ball_at_home(const Board& board, const Position& position, Ball ball) {
    const Move homeward{ball.cell, MoveKind::roll, ball.home};
    if (!is_legal(board, position, homeward)) {
        return std::nullopt;
    }
    const Position home = apply(board, position, homeward);
    return is_won(board, home) ? std::nullopt : std::optional(home);
}

bool is_beyond(Cell cell, Cell from, Direction way) {
    return cell != from && direction(from, cell) == way;
}

} // namespace

HeldBall::HeldBall(const Board& board, const Position& position, Cell cell)
    : ball_(position.at(cell).value()), rest_(cell) {
    const std::optional<Position> home = with_ball_at_home(board, position, ball_);
    for (const Direction way : directions) {
        std::optional<Reach>& found = reaches_[static_cast<std::size_t>(way)];
        found = reach(board, position, ball_, way);
        if (!found && home) {
            found = reach(board, *home, born(ball_.home, ball_.colour), way);
        }
    }
}

std::optional<Reach> HeldBall::ahead(Direction way) const {
    if (!may_leave({rest_, ball_.colour, ball_.home}, way) || !reach_from_start(way)) {
        return std::nullopt;
    }
    Reach found = *reach_from_start(way);
    const std::vector<Cell>& behind = reach_from_start(opposite(way)).value().stops;
    found.stops.insert(found.stops.begin(), start_cell(way));
    found.stops.insert(found.stops.begin(), behind.rbegin(), behind.rend());
    std::erase_if(found.stops, [&](Cell stop) { return !is_beyond(stop, rest_, way); });
    return found;
}

bool HeldBall::step(Direction way) {
    const std::optional<Reach> found = ahead(way);
    if (!found || found->stops.empty()) {
        return false;
    }
    rest_ = found->stops.front();
    return true;
}

std::optional<HeldBall> HeldBall::at_home() const {
    if (rest_ == ball_.home) {
        return std::nullopt;
    }
    const Direction homeward = direction(rest_, ball_.home);
    for (HeldBall moved = *this; moved.step(homeward);) {
        if (moved.rest_ == ball_.home) {
            return moved;
        }
    }
    return std::nullopt;
}

std::vector<Move> HeldBall::release() const {
    return rest_ == ball_.cell ? std::vector<Move>{} : moves_to(MoveKind::roll, rest_);
}

std::vector<Move> HeldBall::push(Direction way) const {
    const Reach found = ahead(way).value();
    assert(is_push(found.contact));
    return moves_to(MoveKind::push, found.target);
}

std::vector<Move> HeldBall::moves_to(MoveKind kind, Cell to) const {
    if (in_line(ball_.cell, to)) {
        return {{ball_.cell, kind, to}};
    }
    return {{ball_.cell, MoveKind::roll, ball_.home}, {ball_.home, kind, to}};
}

} // namespace chimp::ui
