#include "level/hand.hpp"

#include "focus.hpp"

#include <utility>

namespace chimp::screens {
namespace {

play::Spot spot_under(Grid grid, Point point) {
    const Point place = grid.place(point);
    return {place.x, place.y};
}

} // namespace

std::optional<Cell> Hand::chosen() const {
    if (chosen_ && attempt_.position().at(*chosen_)) {
        return chosen_;
    }
    return context_.shows_focus() ? std::optional(attempt_.position().begin()->cell) : std::nullopt;
}

std::optional<play::Hold> Hand::hold() const {
    if (grip_) {
        return grip_->hold();
    }
    const std::optional<Cell> cell = chosen();
    return cell ? std::optional(play::Hold(board(), attempt_.position(), *cell)) : std::nullopt;
}

std::vector<Option> Hand::options() const {
    const std::optional<play::Hold> held = hold();
    return held ? options_of(board(), attempt_.position(), *held) : std::vector<Option>{};
}

std::optional<Move> Hand::hovered(Grid grid) const {
    return pointer_ && !grip_ && !context_.shows_focus()
               ? option_at(options(), board(), grid, *pointer_)
               : std::nullopt;
}

bool Hand::is_over_ball(Grid grid) const {
    return pointer_ && attempt_.position().at(cell_at(grid, *pointer_));
}

void Hand::pick_up(Cell cell, std::optional<play::Spot> pointer) {
    grip_.emplace(play::Hold(board(), attempt_.position(), cell), pointer, context_.now);
    context_.sound(Cue::pick_up, grip_->hold().ball().colour);
}

Release Hand::put_down() {
    const play::Grip grip = std::exchange(grip_, std::nullopt).value();
    pressed_.reset();
    const bool clicked = !grip.dragged();
    chosen_ = clicked ? std::optional(grip.hold().ball().cell) : std::nullopt;
    return {grip.moves(), grip.hold().ball(), grip.pose().at, grip.pushed() && grip.by_pointer()};
}

std::optional<Release> Hand::drop() {
    if (!grip_) {
        pressed_.reset();
        return std::nullopt;
    }
    Release release = put_down();
    release.moves.clear();
    return release;
}

std::optional<Release> Hand::point(const Pointer& pointer, Grid grid) {
    pointer_ = pointer.at;
    if (pointer.secondary) {
        return pointer.phase == Phase::down ? drop() : std::nullopt;
    }
    if (pointer.phase == Phase::down) {
        if (grip_) {
            return drop();
        }
        pressed_ = hovered(grid);
        if (is_over_ball(grid)) {
            pick_up(cell_at(grid, pointer.at), spot_under(grid, pointer.at));
        }
        return std::nullopt;
    }
    if (grip_) {
        grip_->drag(spot_under(grid, pointer.at), context_.now);
    }
    return pointer.phase == Phase::up ? pointer_up(pointer.at, grid) : advance();
}

std::optional<Release> Hand::pointer_up(Point at, Grid grid) {
    if (grip_ && !grip_->by_pointer()) {
        return std::nullopt;
    }
    // A marker may overlap a ball: a click there is for the marker, and a drag for the ball.
    if (grip_ && (grip_->dragged() || !pressed_)) {
        return put_down();
    }
    grip_.reset();
    const std::optional<Move> pressed = std::exchange(pressed_, std::nullopt);
    const bool clicked = pressed && pressed == option_at(options(), board(), grid, at);
    chosen_.reset();
    if (!clicked) {
        return std::nullopt;
    }
    return Release{
        {*pressed}, attempt_.position().at(pressed->from).value(), play::spot_of(pressed->from)};
}

std::optional<Release> Hand::steer(Command command) {
    if (grip_ && grip_->by_pointer()) {
        return std::nullopt;
    }
    pressed_.reset();
    if (command.action == Action::confirm) {
        if (!command.repeat && grip_) {
            return put_down();
        }
        if (const std::optional<Cell> cell = chosen(); cell && !command.repeat) {
            pick_up(*cell, std::nullopt);
        }
    } else if (!grip_) {
        choose(command.action);
    } else if (const std::optional<Direction> way = direction_of(command.action)) {
        grip_->step(*way, !command.repeat, context_.now);
    }
    return advance();
}

void Hand::choose(Action action) {
    std::vector<Cell> cells;
    std::vector<Rect> boxes;
    for (const Ball ball : attempt_.position()) {
        cells.push_back(ball.cell);
        boxes.push_back(Grid{}.box(ball.cell));
    }
    const auto from = std::ranges::find(cells, chosen().value_or(cells.front())) - cells.begin();
    if (const auto to = neighbour(boxes, static_cast<std::size_t>(from), action)) {
        chosen_ = cells[*to];
        context_.sound(Cue::roll);
    } else {
        context_.notices.remark(context_.shortcut(Action::confirm) +
                                " picks the ball up, and puts it down again.");
    }
}

std::optional<Release> Hand::advance() {
    if (!grip_) {
        return std::nullopt;
    }
    grip_->advance(context_.now);
    return grip_->pushed() ? std::optional(put_down()) : std::nullopt;
}

void Hand::moved(std::optional<Cell> ball) {
    grip_.reset();
    pressed_.reset();
    chosen_ = context_.shows_focus() ? ball : std::nullopt;
}

bool Hand::unchoose() {
    const bool was_chosen = !context_.shows_focus() && chosen();
    if (was_chosen) {
        chosen_.reset();
    }
    return was_chosen;
}

} // namespace chimp::screens
