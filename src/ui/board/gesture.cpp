#include "board/gesture.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace chimp::ui {
namespace {

// Lengths are in cells, and times are in seconds.
constexpr float click_radius = 0.15F;   ///< A pointer that moves less has clicked, not dragged.
constexpr float substep = 0.05F;        ///< A fast drag is replayed in steps of this length.
constexpr float turn_threshold = 0.25F; ///< This much recent sideways motion turns a ball at home.
constexpr float push_depth = 0.5F;      ///< A push needs the pointer this far past first contact.
constexpr double push_time = 0.13;
constexpr float overshoot_depth = 0.3F; ///< Beyond this, the pointer is on the obstacle.
constexpr float aim_width = 0.7F;       ///< A pointer further from the ball's line cannot push.
constexpr float unaimed_pressure = 0.35F;
constexpr double nudge_time = 0.22;
// A ball that was grabbed by its edge gradually centres itself under the pointer. It gains or loses
// this many cells for each cell that the pointer travels.
constexpr float catch_up_rate = 0.6F;
constexpr float hold_back_rate = 0.3F;
constexpr float flying_speed = 17; ///< The unit is cells per second.

float towards_zero(float value, float by) {
    return std::copysign(std::max(0.0F, std::abs(value) - by), value);
}

} // namespace

Gesture::Gesture(HeldBall hold, std::optional<Point> pointer, double now)
    : hold_(std::move(hold)), now_(now), shown_(in_cells(hold_.rest())), pointer_(pointer),
      grabbed_at_(pointer.value_or(shown_)), horizontal_(may_leave(hold_.ball(), Direction::right)),
      grab_offset_(along(grabbed_at_) - along(shown_)) {}

Direction Gesture::way_of(float sign) const {
    if (horizontal_) {
        return sign < 0 ? Direction::left : Direction::right;
    }
    return sign < 0 ? Direction::up : Direction::down;
}

/// Returns true if the ball has a stop, a ball or a filter in this direction, not just a wall.
bool Gesture::can_leave(Direction way) const {
    const std::optional<Reach> ahead = hold_.ahead(way);
    return ahead && (!ahead->stops.empty() || ahead->contact != Contact::wall);
}

/// Returns where along its line the player wants the ball: the pointer, less the grab offset.
float Gesture::drag_position() const {
    return along(pointer_.value()) - grab_offset_;
}

/// Returns how far the drag has gone past the cell where letting go would leave the ball.
float Gesture::drag_past_rest() const {
    return pointer_ && !lagging_drag_ ? drag_position() - along(in_cells(hold_.rest())) : 0;
}

/// Returns how far the pointer is outside the band along the ball's line in which it can push.
float Gesture::aim_error() const {
    const float off_line = std::abs(across(pointer_.value()) - across(in_cells(hold_.rest())));
    return std::max(0.0F, off_line - aim_width);
}

Point Gesture::destination() const {
    const Direction way = way_of(drag_past_rest());
    float out = std::abs(drag_past_rest());
    if (const std::optional<Reach> ahead = hold_.ahead(way); ahead && ahead->stops.empty()) {
        out = std::min(out, contact_gap(ahead->contact));
    }
    return in_cells(hold_.rest()) + unit(way) * out;
}

void Gesture::drag(Point pointer, double now) {
    advance(now);
    if (!pointer_ || pushed_) {
        return;
    }
    const Point from = *pointer_;
    const int substeps = std::clamp(static_cast<int>(length(pointer - from) / substep), 1, 1000);
    for (int i = 1; i <= substeps; ++i) {
        drag_substep(between(from, pointer, static_cast<float>(i) / static_cast<float>(substeps)));
    }
    advance(now);
}

void Gesture::drag_substep(Point to) {
    const Point from = pointer_.value();
    const float travel = std::abs(along(to) - along(from));
    pointer_ = to;
    // Travel along the line cancels sideways motion, so slow drift never adds up to a turn.
    sideways_ = towards_zero(sideways_ + across(to) - across(from), travel);
    if (dragged_) {
        const bool behind = grab_offset_ * (along(to) - along(from)) > 0;
        grab_offset_ =
            towards_zero(grab_offset_, (behind ? catch_up_rate : hold_back_rate) * travel);
        turn_if_intended();
    } else if (length(to - grabbed_at_) > click_radius) {
        dragged_ = true;
        choose_line();
    }
    update_rest();
}

/// A ball that is picked up at home may go either way, so the drag's first direction decides.
void Gesture::choose_line() {
    if (!is_home(hold_.ball())) {
        return;
    }
    const Point pointer = pointer_.value();
    horizontal_ = std::abs(pointer.x - grabbed_at_.x) >= std::abs(pointer.y - grabbed_at_.y);
    grab_offset_ = along(grabbed_at_) - along(in_cells(hold_.rest()));
    sideways_ = 0;
}

void Gesture::turn_if_intended() {
    if (hold_.rest() != hold_.ball().home || std::abs(sideways_) < turn_threshold) {
        return;
    }
    horizontal_ = !horizontal_;
    if (!can_leave(way_of(sideways_))) {
        horizontal_ = !horizontal_;
        return;
    }
    const float intended = std::copysign(turn_threshold, sideways_);
    grab_offset_ = along(pointer_.value()) - along(in_cells(hold_.rest())) - intended;
    sideways_ = 0;
    lagging_drag_.reset();
    flying_ = true;
}

/// Moves the resting cell to the stop nearest the drag. Ice takes the ball all the way across as
/// soon as it is entered, and back again once the drag has retreated by half a cell.
void Gesture::update_rest() {
    const float rest = along(in_cells(hold_.rest()));
    if (lagging_drag_) {
        lagging_drag_ = std::clamp(drag_position(), std::min(*lagging_drag_, rest),
                                   std::max(*lagging_drag_, rest));
        lagging_drag_ = *lagging_drag_ == rest ? std::nullopt : lagging_drag_;
    }
    const float out = drag_position() - lagging_drag_.value_or(rest);
    if (std::abs(out) > 0.5F && hold_.step(way_of(out))) {
        const float left_to_go =
            (along(in_cells(hold_.rest())) - drag_position()) * std::copysign(1.0F, out);
        lagging_drag_ = left_to_go > 0.5F ? std::optional(drag_position()) : std::nullopt;
        flying_ = flying_ || lagging_drag_;
        sideways_ = 0;
    }
}

void Gesture::step(Direction way, bool fresh, double now) {
    advance(now);
    if (pointer_ || pushed_) {
        return;
    }
    const Point before = in_cells(hold_.rest());
    const bool turns = is_horizontal(way) != horizontal_;
    const std::optional<Reach> ahead = hold_.ahead(way);
    if (hold_.step(way)) {
        nudge_.reset();
        horizontal_ = is_horizontal(way);
        shown_ = turns ? before : shown_;
        flying_ = true;
    } else if (fresh) {
        (ahead && is_push(ahead->contact) ? pushed_ : nudge_) = way;
        nudged_at_ = now;
    }
}

void Gesture::advance(double now) {
    const float flown = flying_speed * static_cast<float>(now - now_);
    now_ = now;
    const Point to = destination();
    const float left = length(to - shown_);
    if (flying_ && left > flown) {
        shown_ = between(shown_, to, flown / left);
    } else {
        flying_ = false;
        shown_ = to;
    }
    if (nudge_ && now >= nudged_at_ + nudge_time) {
        nudge_.reset();
    }
    time_push();
}

/// Completes a push once the ball has been seen pressed fully against its target for long enough.
void Gesture::time_push() {
    const std::optional<Touch> touching = touch();
    if (!touching || !is_push(touching->contact) || touching->pressure < 1) {
        pressing_since_.reset();
    } else if (!pressing_since_) {
        pressing_since_ = now_;
    } else if (touching->push_progress >= 1) {
        pushed_ = touching->way;
    }
}

/// Returns a value that swings from 0 to 1 and back while an arrow key nudges a blocked ball.
float Gesture::nudge_swing() const {
    return static_cast<float>(std::sin((now_ - nudged_at_) / nudge_time * std::numbers::pi));
}

std::optional<Touch> Gesture::touch() const {
    const Direction way = nudge_.value_or(way_of(drag_past_rest()));
    const std::optional<Reach> ahead = hold_.ahead(way);
    if (flying_ || !ahead || !ahead->stops.empty()) {
        return std::nullopt;
    }
    Touch found{way, ahead->target, ahead->contact};
    if (nudge_) {
        found.pressure = 0.7F * nudge_swing();
        return found;
    }
    const float depth = std::abs(drag_past_rest()) - contact_gap(ahead->contact);
    if (depth <= 0) {
        return std::nullopt;
    }
    found.pressure = std::min(1.0F, depth / push_depth);
    if (is_push(found.contact)) {
        // The ball visibly eases off as the pointer strays from its line.
        found.pressure = std::min(found.pressure, std::max(unaimed_pressure, 1 - 2 * aim_error()));
    }
    if (pressing_since_) {
        found.push_progress =
            static_cast<float>(std::min(1.0, (now_ - *pressing_since_) / push_time));
    }
    return found;
}

std::optional<Overshoot> Gesture::overshoot() const {
    const std::optional<Reach> ahead = hold_.ahead(way_of(drag_past_rest()));
    if (pushed_ || !dragged_ || !ahead || !ahead->stops.empty() ||
        std::abs(drag_past_rest()) < contact_gap(ahead->contact) + overshoot_depth) {
        return std::nullopt;
    }
    return Overshoot{ahead->target, ahead->contact, aim_error() == 0};
}

std::vector<Move> Gesture::moves() const {
    return pushed_ ? hold_.push(*pushed_) : hold_.release();
}

BallPose Gesture::pose() const {
    BallPose pose{.ball = hold_.ball(), .at = shown_, .touch = touch()};
    if (nudge_ && pose.touch) {
        pose.at = shown_ + unit(*nudge_) * (contact_gap(pose.touch->contact) *
                                            std::min(1.0F, 3 * pose.touch->pressure));
    } else if (nudge_) {
        pose.pull = unit(*nudge_) * nudge_swing();
    } else {
        pose.pull = horizontal_ ? Point{0, sideways_} : Point{sideways_, 0};
    }
    return pose;
}

bool Gesture::moving() const {
    return flying_ || pressing_since_ || nudge_;
}

} // namespace chimp::ui
