#include "tubes/sort_controller.hpp"

#include "kit/focus.hpp"
#include "tubes/tube_art.hpp"

#include <utility>

namespace chimp::ui {
namespace {

/// Explains a refused pour. The controls cannot attempt one that fails for any other reason.
Speech pour_refusal(const i18n::Translator& tr, sort::PourError refusal) {
    return {tr("Not there"), refusal == sort::PourError::full
                                 ? tr("That tube is full.")
                                 : tr("Balls go onto their own colour, or into an empty tube.")};
}

} // namespace

SortController::SortController(const Environment& env, Cues& cues,
                               const session::SortAttempt& attempt)
    : env_(env), cues_(cues), board_(attempt.position()),
      animation_(env, cues, attempt.position(0)) {
    animation_.follow(board_);
}

std::vector<sort::Pour> SortController::point(const Pointer& pointer, Rect box) {
    const Rack rack = rack_in(box);
    hovered_ = rack.tube_at(pointer.at);
    if (pointer.phase == Phase::down) {
        return moves_of(press(pointer));
    }
    if (!press_ || pointer.secondary) {
        return {};
    }
    // A movement shorter than this is an unsteady tap, not a drag.
    if (lift_->dragged_to || length(pointer.at - press_->at) > 0.4F * rack.pitch()) {
        lift_->dragged_to = pointer.at;
    }
    return moves_of(pointer.phase == Phase::up ? release() : std::nullopt);
}

std::vector<sort::Pour> SortController::steer(Command command, Rect box) {
    if (command.action == Action::confirm) {
        return moves_of(command.repeat || press_ ? std::nullopt : tap(cursor_));
    }
    // Left and Right continue from one row of tubes to the next, and wrap at the ends.
    Action action = command.action;
    if (action == Action::left || action == Action::right) {
        action = action == Action::left ? Action::previous : Action::next;
    }
    const auto from = static_cast<std::size_t>(cursor_);
    cursor_ = static_cast<int>(neighbour(rack_in(box).slots(), from, action).value_or(from));
    return {};
}

std::vector<sort::Pour> SortController::advance(Rect box) {
    animation_.advance(rack_in(box));
    return {};
}

std::vector<sort::Pour> SortController::moves_of(std::optional<sort::Pour> pour) {
    if (pour) {
        return {*pour};
    }
    animation_.lift(lift_);
    return {};
}

bool SortController::let_go() {
    refusal_.reset();
    press_.reset();
    return std::exchange(lift_, std::nullopt).has_value();
}

std::optional<sort::Pour> SortController::press(const Pointer& pointer) {
    if (pointer.secondary || !hovered_) {
        put_back();
        return std::nullopt;
    }
    cursor_ = *hovered_;
    if (lift_ && lift_->tube == cursor_) {
        // This press may start a drag, so the lifted balls go back only when it is released.
        press_ = TubePress{pointer.at, false};
        return std::nullopt;
    }
    const std::optional<sort::Pour> pour = tap(cursor_);
    if (lift_) {
        press_ = TubePress{pointer.at, true};
    }
    return pour;
}

std::optional<sort::Pour> SortController::release() {
    const bool lifted = std::exchange(press_, std::nullopt)->lifted;
    const bool dragged = std::exchange(lift_->dragged_to, std::nullopt).has_value();
    if (dragged && hovered_ && *hovered_ != lift_->tube) {
        return try_pour(*hovered_);
    }
    if (!lifted || (dragged && !hovered_)) {
        put_back();
    }
    return std::nullopt;
}

std::optional<sort::Pour> SortController::tap(int tube) {
    if (lift_ && lift_->tube == tube) {
        put_back();
        return std::nullopt;
    }
    // Tapping a tube that cannot take the balls usually means the player wants that tube instead.
    if (lift_ && (is_legal(board_, {lift_->tube, tube}) || is_complete(board_, tube))) {
        return try_pour(tube);
    }
    let_go();
    if (!board_[tube].empty()) {
        lift_ = Lift{tube};
        cues_.sound(Cue::pick_up);
    }
    return std::nullopt;
}

std::optional<sort::Pour> SortController::try_pour(int to) {
    const sort::Pour pour{lift_->tube, to};
    let_go();
    refusal_ = objection(board_, pour);
    if (refusal_) {
        cues_.sound(Cue::bump);
        return std::nullopt;
    }
    cursor_ = to;
    return pour;
}

void SortController::put_back() {
    if (let_go()) {
        cues_.sound(Cue::put_down);
    }
}

void SortController::follow(const session::Change<Game>& change) {
    board_ = change.after;
    let_go();
    animation_.follow(board_);
}

bool SortController::drop_hold() {
    animation_.lift(std::nullopt);
    return let_go();
}

Activity SortController::activity(Rect /*box*/) const {
    return {animation_.settles_at(), animation_.point_of_interest(),
            refusal_ ? pour_refusal(env_.tr, *refusal_) : Speech{}};
}

Size SortController::size_within(Size room) const {
    const Rect tray = rack_in({0, 0, room.width, room.height}).tray();
    return {tray.width, tray.height};
}

/// Returns the tubes to highlight: the one whose balls are lifted, and those that can take them.
std::vector<int> SortController::lit_tubes() const {
    std::vector<int> lit;
    for (int tube = 0; lift_ && tube < board_.tube_count(); ++tube) {
        if (tube == lift_->tube || is_legal(board_, {lift_->tube, tube})) {
            lit.push_back(tube);
        }
    }
    return lit;
}

void SortController::show(View& view, Rect box, const session::Session<Game>& session) const {
    const session::AttemptStatus status = session.status();
    const Rack rack = rack_in(box);
    view.add(Panel{rack.tray(), Surface::well, 26 * env_.scale()});
    if (status.in_play() && env_.shows_focus()) {
        add_tube_focus(view, rack, cursor_);
    }
    if (const std::optional<sort::Pour> pour = session.hinted_move()) {
        add_pour_source(view, rack, pour->from);
        if (status.hint == session::Hint::move) {
            add_pour_target(view, rack, pour->to);
        }
    }
    animation_.show(view, lit_tubes());

    if (status.in_play() && hovered_ && (lift_ || !board_[*hovered_].empty())) {
        view.cursor = Cursor::hand;
    }
    view.screen = "sort";
    view.sort =
        SortFacts{name(board_), lift_ ? std::optional(lift_->tube + 1) : std::nullopt, cursor_ + 1};
}

} // namespace chimp::ui
