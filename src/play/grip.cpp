#include "chimp/play/grip.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace chimp::play {
namespace {

constexpr float click_radius = 0.15F; ///< A pointer that stays this near has not dragged.
constexpr float stride = 0.05F;       ///< A jump of the pointer is followed in steps this long.
constexpr float turn_after = 0.25F;   ///< Of fresh sideways motion.
constexpr float push_depth = 0.5F;    ///< Past the touch.
constexpr double push_time = 0.13;
constexpr double rest_time = 0.12;
constexpr double nudge_time = 0.22;
// A ball taken by its edge works its way under the pointer: these are the cells that it gains or
// loses for each cell of travel.
constexpr float catching_up = 0.6F;
constexpr float holding_back = 0.3F;
constexpr float flying_speed = 17; ///< In cells a second.

float towards_zero(float value, float by) {
    return std::copysign(std::max(0.0F, std::abs(value) - by), value);
}

float span(Spot a, Spot b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

Spot part_way(Spot from, Spot to, float part) {
    return {std::lerp(from.x, to.x, part), std::lerp(from.y, to.y, part)};
}

Spot shifted(Spot spot, Direction way, float by) {
    return {spot.x + by * static_cast<float>(dx(way)), spot.y + by * static_cast<float>(dy(way))};
}

} // namespace

Grip::Grip(Hold hold, std::optional<Spot> pointer, double now)
    : hold_(std::move(hold)), now_(now), shown_(spot_of(hold_.rest())),
      arrived_(now - 2 * rest_time), pointer_(pointer), grabbed_(pointer.value_or(shown_)),
      horizontal_(may_leave(hold_.ball(), Direction::right)),
      slack_(along(grabbed_) - along(shown_)) {}

Direction Grip::way_of(float sign) const {
    if (horizontal_) {
        return sign < 0 ? Direction::left : Direction::right;
    }
    return sign < 0 ? Direction::up : Direction::down;
}

/// True if going this way would do more than press on a wall.
bool Grip::can_leave(Direction way) const {
    const std::optional<Reach> ahead = hold_.ahead(way);
    return ahead && (!ahead->stops.empty() || ahead->contact != Contact::wall);
}

/// Where the player means the ball to be, along the line.
float Grip::hand() const {
    return along(pointer_.value()) - slack_;
}

/// How far the hand is past the resting cell.
float Grip::lead() const {
    return pointer_ && !trailing_ ? hand() - along(spot_of(hold_.rest())) : 0;
}

Spot Grip::goal() const {
    const Direction way = way_of(lead());
    float out = std::abs(lead());
    if (const std::optional<Reach> ahead = hold_.ahead(way); ahead && ahead->stops.empty()) {
        out = std::min(out, gap_to(ahead->contact));
    }
    return shifted(spot_of(hold_.rest()), way, out);
}

void Grip::drag(Spot pointer, double now) {
    advance(now);
    if (!pointer_ || pushed_) {
        return;
    }
    const Spot from = *pointer_;
    const int strides = std::clamp(static_cast<int>(span(from, pointer) / stride), 1, 1000);
    for (int i = 1; i <= strides; ++i) {
        creep(part_way(from, pointer, static_cast<float>(i) / static_cast<float>(strides)));
    }
    advance(now);
}

void Grip::creep(Spot to) {
    const Spot from = pointer_.value();
    const float travel = std::abs(along(to) - along(from));
    pointer_ = to;
    // Travel along the line wears sideways motion away, so a drifting hand never gathers a turn.
    sideways_ = towards_zero(sideways_ + across(to) - across(from), travel);
    if (dragged_) {
        const bool behind = slack_ * (along(to) - along(from)) > 0;
        slack_ = towards_zero(slack_, (behind ? catching_up : holding_back) * travel);
        turn_if_meant();
    } else if (span(grabbed_, to) > click_radius) {
        dragged_ = true;
        choose_line();
    }
    follow_hand();
}

/// A ball picked up at home takes the line along which the pointer set off.
void Grip::choose_line() {
    if (!is_home(hold_.ball())) {
        return;
    }
    const Spot pointer = pointer_.value();
    horizontal_ = std::abs(pointer.x - grabbed_.x) >= std::abs(pointer.y - grabbed_.y);
    slack_ = along(grabbed_) - along(spot_of(hold_.rest()));
    sideways_ = 0;
}

void Grip::turn_if_meant() {
    if (hold_.rest() != hold_.ball().home || std::abs(sideways_) < turn_after) {
        return;
    }
    horizontal_ = !horizontal_;
    if (!can_leave(way_of(sideways_))) {
        horizontal_ = !horizontal_;
        return;
    }
    const float meant = std::copysign(turn_after, sideways_);
    slack_ = along(pointer_.value()) - along(spot_of(hold_.rest())) - meant;
    sideways_ = 0;
    trailing_.reset();
    flying_ = true;
}

/// Moves the resting cell to the stop nearest the hand. Ice takes the ball all the way across as
/// soon as it is entered, and back again once the hand has retreated by half a cell.
void Grip::follow_hand() {
    const float rest = along(spot_of(hold_.rest()));
    if (trailing_) {
        trailing_ = std::clamp(hand(), std::min(*trailing_, rest), std::max(*trailing_, rest));
        trailing_ = *trailing_ == rest ? std::nullopt : trailing_;
    }
    const float out = hand() - trailing_.value_or(rest);
    if (std::abs(out) > 0.5F && hold_.step(way_of(out))) {
        const float left_to_go = (along(spot_of(hold_.rest())) - hand()) * std::copysign(1.0F, out);
        trailing_ = left_to_go > 0.5F ? std::optional(hand()) : std::nullopt;
        flying_ = flying_ || trailing_;
        sideways_ = 0;
    }
}

void Grip::step(Direction way, bool fresh, double now) {
    advance(now);
    if (pointer_ || pushed_) {
        return;
    }
    const Spot before = spot_of(hold_.rest());
    const bool turns = is_horizontal(way) != horizontal_;
    const std::optional<Reach> ahead = hold_.ahead(way);
    if (hold_.step(way)) {
        nudge_.reset();
        horizontal_ = is_horizontal(way);
        shown_ = turns ? before : shown_;
        flying_ = true;
    } else if (fresh && resting()) {
        (ahead && is_push(ahead->contact) ? pushed_ : nudge_) = way;
        nudged_ = now;
    }
}

void Grip::advance(double now) {
    const float flown = flying_speed * static_cast<float>(now - now_);
    now_ = now;
    const Spot to = goal();
    const float left = span(shown_, to);
    if (flying_ && left > flown) {
        shown_ = part_way(shown_, to, flown / left);
    } else {
        arrived_ = flying_ ? now : arrived_;
        flying_ = false;
        shown_ = to;
    }
    if (nudge_ && now >= nudged_ + nudge_time) {
        nudge_.reset();
    }
    watch_pressure();
}

/// The clock of a push runs only while the ball is seen pressed hard against its target.
void Grip::watch_pressure() {
    const std::optional<Touch> now = touch();
    if (!now || !is_push(now->contact) || now->pressure < 1) {
        pressing_since_.reset();
    } else if (!pressing_since_) {
        pressing_since_ = now_;
    } else if (now->through >= 1) {
        pushed_ = now->way;
    }
}

std::optional<Touch> Grip::touch() const {
    const Direction way = nudge_.value_or(way_of(lead()));
    const std::optional<Reach> ahead = hold_.ahead(way);
    if (flying_ || !ahead || !ahead->stops.empty()) {
        return std::nullopt;
    }
    Touch found{way, ahead->target, ahead->contact};
    if (nudge_) {
        const double part = (now_ - nudged_) / nudge_time;
        found.pressure = 0.7F * static_cast<float>(std::sin(part * std::numbers::pi));
        return found;
    }
    const float depth = std::abs(lead()) - gap_to(ahead->contact);
    if (depth <= 0) {
        return std::nullopt;
    }
    found.pressure = std::min(1.0F, depth / push_depth);
    if (pressing_since_) {
        found.through = static_cast<float>(std::min(1.0, (now_ - *pressing_since_) / push_time));
    }
    return found;
}

std::vector<Move> Grip::moves() const {
    return pushed_ ? hold_.push(*pushed_) : hold_.release();
}

Pose Grip::pose() const {
    Pose pose{.ball = hold_.ball(), .at = shown_, .touch = touch()};
    if (nudge_ && pose.touch) {
        pose.at = shifted(shown_, *nudge_,
                          gap_to(pose.touch->contact) * std::min(1.0F, 3 * pose.touch->pressure));
    } else if (nudge_) {
        const double part = (now_ - nudged_) / nudge_time;
        pose.pull = shifted({}, *nudge_, static_cast<float>(std::sin(part * std::numbers::pi)));
    } else {
        pose.pull = horizontal_ ? Spot{0, sideways_} : Spot{sideways_, 0};
    }
    return pose;
}

bool Grip::resting() const {
    return !flying_ && now_ >= arrived_ + rest_time;
}

bool Grip::moving() const {
    return !resting() || pressing_since_ || nudge_;
}

} // namespace chimp::play
