#include "chimp/ui/pad_buttons.hpp"

#include <cmath>

namespace chimp::ui {
namespace {

// This hysteresis keeps a trembling thumb from pressing twice, which could push a ball.
constexpr float tilt_to_press = 0.6F;
constexpr float tilt_to_release = 0.35F;

bool can_repeat(PadButton button) {
    return button != PadButton::a && button != PadButton::b && button != PadButton::back &&
           button != PadButton::start;
}

float tilt_towards(Point stick, PadButton direction) {
    const float along =
        direction == PadButton::left || direction == PadButton::right ? stick.x : stick.y;
    return direction == PadButton::left || direction == PadButton::up ? -along : along;
}

PadButton nearest_direction(Point stick) {
    if (std::abs(stick.x) >= std::abs(stick.y)) {
        return stick.x < 0 ? PadButton::left : PadButton::right;
    }
    return stick.y < 0 ? PadButton::up : PadButton::down;
}

} // namespace

std::optional<PadPress> PadButtons::repeat(Seconds now) {
    if (now < repeats_at()) {
        return std::nullopt;
    }
    timer_.record_repeat(now);
    return PadPress{.button = *held_, .repeat = true};
}

std::optional<PadPress> PadButtons::press(PadButton button, Seconds now) {
    if (held_ == button) {
        return std::nullopt;
    }
    held_ = button;
    timer_ = can_repeat(button) ? RepeatTimer(now) : RepeatTimer();
    return PadPress{.button = button};
}

void PadButtons::release(PadButton button) {
    if (held_ == button) {
        held_.reset();
    }
}

std::optional<PadPress> PadButtons::move_stick(Point stick, Seconds now) {
    stick_ = stick;
    if (stick_direction_) {
        if (tilt_towards(stick_, *stick_direction_) > tilt_to_release) {
            return std::nullopt;
        }
        release(*stick_direction_);
        stick_direction_.reset();
    }
    const PadButton direction = nearest_direction(stick_);
    if (tilt_towards(stick_, direction) < tilt_to_press) {
        return std::nullopt;
    }
    stick_direction_ = direction;
    return press(direction, now);
}

} // namespace chimp::ui
