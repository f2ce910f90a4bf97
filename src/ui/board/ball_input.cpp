#include "board/ball_input.hpp"

#include "kit/focus.hpp"

#include <utility>

namespace chimp::ui {

std::optional<Cell> BallInput::chosen() const {
    if (chosen_ && position_.at(*chosen_)) {
        return chosen_;
    }
    return env_.shows_focus() ? std::optional(position_.begin()->cell) : std::nullopt;
}

std::optional<HeldBall> BallInput::hold() const {
    if (gesture_) {
        return gesture_->hold();
    }
    const std::optional<Cell> cell = chosen();
    return cell ? std::optional(HeldBall(board_, position_, *cell)) : std::nullopt;
}

std::vector<MoveOption> BallInput::options() const {
    const std::optional<HeldBall> held = hold();
    return held ? options_of(board_, position_, *held) : std::vector<MoveOption>{};
}

std::optional<Move> BallInput::hovered(Grid grid) const {
    return pointer_ && !gesture_ && !env_.shows_focus()
               ? option_at(options(), board_, grid, *pointer_)
               : std::nullopt;
}

bool BallInput::is_over_ball(Grid grid) const {
    return pointer_ && position_.at(cell_at(grid, *pointer_));
}

std::optional<Ball> BallInput::ball_to_name(Grid grid) const {
    if (!gesture_ && !env_.shows_focus() && is_over_ball(grid)) {
        return position_.at(cell_at(grid, pointer_.value()));
    }
    const std::optional<HeldBall> held = hold();
    return held ? std::optional(held->ball()) : std::nullopt;
}

void BallInput::pick_up(Cell cell, std::optional<Point> pointer) {
    gesture_.emplace(HeldBall(board_, position_, cell), pointer, env_.now);
    cues_.sound(Cue::pick_up, gesture_->hold().ball().colour);
}

Release BallInput::put_down() {
    const Gesture gesture = std::exchange(gesture_, std::nullopt).value();
    pressed_marker_.reset();
    const bool clicked = !gesture.dragged();
    chosen_ = clicked ? std::optional(gesture.hold().ball().cell) : std::nullopt;
    return {.moves = gesture.moves(),
            .ball = gesture.hold().ball(),
            .seen_at = gesture.pose().at,
            .push_was_shown = gesture.pushed() && gesture.by_pointer(),
            .overshoot = gesture.overshoot()};
}

std::optional<Release> BallInput::drop() {
    if (!gesture_) {
        pressed_marker_.reset();
        return std::nullopt;
    }
    Release release = put_down();
    release.moves.clear();
    release.overshoot.reset();
    return release;
}

std::optional<Release> BallInput::point(const Pointer& pointer, Grid grid) {
    pointer_ = pointer.at;
    if (pointer.secondary) {
        return pointer.phase == Phase::down ? drop() : std::nullopt;
    }
    if (pointer.phase == Phase::down) {
        if (gesture_) {
            return drop();
        }
        pressed_marker_ = hovered(grid);
        if (is_over_ball(grid)) {
            pick_up(cell_at(grid, pointer.at), grid.place(pointer.at));
        }
        return std::nullopt;
    }
    if (gesture_) {
        gesture_->drag(grid.place(pointer.at), env_.now);
    }
    return pointer.phase == Phase::up ? pointer_up(pointer.at, grid) : advance();
}

std::optional<Release> BallInput::pointer_up(Point at, Grid grid) {
    if (gesture_ && !gesture_->by_pointer()) {
        return std::nullopt;
    }
    // A marker may overlap a ball. A click there plays the marker, and a drag moves the ball.
    if (gesture_ && (gesture_->dragged() || !pressed_marker_)) {
        return put_down();
    }
    gesture_.reset();
    const std::optional<Move> pressed = std::exchange(pressed_marker_, std::nullopt);
    const bool clicked = pressed && pressed == option_at(options(), board_, grid, at);
    const std::optional<HeldBall> held = hold();
    chosen_.reset();
    if (!clicked || !held) {
        return std::nullopt;
    }
    return Release{held->moves_to(pressed->kind, pressed->to), held->ball(),
                   in_cells(held->rest())};
}

std::optional<Release> BallInput::steer(Command command) {
    if (gesture_ && gesture_->by_pointer()) {
        return std::nullopt;
    }
    pressed_marker_.reset();
    if (command.action == Action::confirm) {
        if (!command.repeat && gesture_) {
            return put_down();
        }
        if (const std::optional<Cell> cell = chosen(); cell && !command.repeat) {
            pick_up(*cell, std::nullopt);
        }
    } else if (!gesture_) {
        move_focus(command.action);
    } else if (const std::optional<Direction> way = direction_of(command.action)) {
        gesture_->step(*way, !command.repeat, env_.now);
    }
    return advance();
}

void BallInput::move_focus(Action action) {
    std::vector<Cell> cells;
    std::vector<Rect> boxes;
    for (const Ball ball : position_) {
        cells.push_back(ball.cell);
        boxes.push_back(Grid{}.box(ball.cell));
    }
    const auto from = std::ranges::find(cells, chosen().value_or(cells.front())) - cells.begin();
    if (const auto to = neighbour(boxes, static_cast<std::size_t>(from), action)) {
        chosen_ = cells[*to];
        cues_.sound(Cue::roll);
    } else {
        cues_.notices.remark(env_.tr("{} picks the ball up, and puts it down again.",
                                     env_.shortcut(Action::confirm)));
    }
}

std::optional<Release> BallInput::advance() {
    if (!gesture_) {
        return std::nullopt;
    }
    gesture_->advance(env_.now);
    return gesture_->pushed() ? std::optional(put_down()) : std::nullopt;
}

void BallInput::position_changed(std::optional<Cell> ball) {
    gesture_.reset();
    pressed_marker_.reset();
    chosen_ = env_.shows_focus() ? ball : std::nullopt;
}

bool BallInput::clear_choice() {
    const bool was_chosen = !env_.shows_focus() && chosen();
    if (was_chosen) {
        chosen_.reset();
    }
    return was_chosen;
}

} // namespace chimp::ui
