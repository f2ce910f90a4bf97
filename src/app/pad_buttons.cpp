#include "pad_buttons.hpp"

#include <array>
#include <utility>

namespace chimp::app {
namespace {

using ui::PadButton;
using ui::PadPress;
using ui::Seconds;

// This hysteresis keeps a trembling thumb from pressing twice, which could push a ball.
constexpr float tilt_to_press = 0.6F;
constexpr float tilt_to_release = 0.35F;

std::optional<PadButton> pad_button(Uint8 button) {
    constexpr std::array<std::pair<SDL_GameControllerButton, PadButton>, 12> known{{
        {SDL_CONTROLLER_BUTTON_DPAD_LEFT, PadButton::left},
        {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, PadButton::right},
        {SDL_CONTROLLER_BUTTON_DPAD_UP, PadButton::up},
        {SDL_CONTROLLER_BUTTON_DPAD_DOWN, PadButton::down},
        {SDL_CONTROLLER_BUTTON_A, PadButton::a},
        {SDL_CONTROLLER_BUTTON_B, PadButton::b},
        {SDL_CONTROLLER_BUTTON_X, PadButton::x},
        {SDL_CONTROLLER_BUTTON_Y, PadButton::y},
        {SDL_CONTROLLER_BUTTON_BACK, PadButton::back},
        {SDL_CONTROLLER_BUTTON_START, PadButton::start},
        {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, PadButton::left_shoulder},
        {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, PadButton::right_shoulder},
    }};
    for (const auto& [sdl_button, ui_button] : known) {
        if (sdl_button == button) {
            return ui_button;
        }
    }
    return std::nullopt;
}

bool can_repeat(PadButton button) {
    return button != PadButton::a && button != PadButton::b && button != PadButton::back &&
           button != PadButton::start;
}

float tilt_towards(ui::Point stick, PadButton direction) {
    const float along =
        direction == PadButton::left || direction == PadButton::right ? stick.x : stick.y;
    return direction == PadButton::left || direction == PadButton::up ? -along : along;
}

PadButton nearest_direction(ui::Point stick) {
    if (std::abs(stick.x) >= std::abs(stick.y)) {
        return stick.x < 0 ? PadButton::left : PadButton::right;
    }
    return stick.y < 0 ? PadButton::up : PadButton::down;
}

} // namespace

std::optional<PadPress> PadButtons::read(const SDL_Event& event, Seconds now) {
    if (event.type == SDL_CONTROLLERAXISMOTION) {
        return read_stick(event.caxis, now);
    }
    if (event.type == SDL_CONTROLLERBUTTONDOWN) {
        if (const auto button = pad_button(event.cbutton.button)) {
            return press(*button, now);
        }
    } else if (event.type == SDL_CONTROLLERBUTTONUP && held_ == pad_button(event.cbutton.button)) {
        held_.reset();
    }
    return std::nullopt;
}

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
    timer_ = can_repeat(button) ? ui::RepeatTimer(now) : ui::RepeatTimer();
    return PadPress{.button = button};
}

std::optional<PadPress> PadButtons::read_stick(const SDL_ControllerAxisEvent& event, Seconds now) {
    if (event.axis != SDL_CONTROLLER_AXIS_LEFTX && event.axis != SDL_CONTROLLER_AXIS_LEFTY) {
        return std::nullopt;
    }
    (event.axis == SDL_CONTROLLER_AXIS_LEFTX ? stick_.x : stick_.y) =
        static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX;
    if (stick_direction_) {
        if (tilt_towards(stick_, *stick_direction_) > tilt_to_release) {
            return std::nullopt;
        }
        if (held_ == stick_direction_) {
            held_.reset();
        }
        stick_direction_.reset();
    }
    const PadButton direction = nearest_direction(stick_);
    if (tilt_towards(stick_, direction) < tilt_to_press) {
        return std::nullopt;
    }
    stick_direction_ = direction;
    return press(direction, now);
}

} // namespace chimp::app
