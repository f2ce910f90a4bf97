#include "input.hpp"

#include "keys.hpp"
#include "sdl.hpp"

namespace chimp::app {
namespace {

using ui::Intent;
using ui::Phase;
using ui::Pointer;

ui::Point mouse_point(int x, int y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

bool is_known_device(SDL_TouchID device) {
    for (int i = 0; i < SDL_GetNumTouchDevices(); ++i) {
        if (SDL_GetTouchDevice(i) == device) {
            return true;
        }
    }
    return false;
}

/// A laptop's trackpad reports fingers too, but their positions are not places in the window.
bool is_trackpad(SDL_TouchID device) {
    return is_known_device(device) && SDL_GetTouchDeviceType(device) != SDL_TOUCH_DEVICE_DIRECT;
}

} // namespace

bool has_finger_vanished(SDL_TouchID device, SDL_FingerID finger) {
    if (!is_known_device(device)) {
        return false;
    }
    for (int i = 0, count = SDL_GetNumTouchFingers(device); i < count; ++i) {
        const SDL_Finger* const listed = SDL_GetTouchFinger(device, i);
        if (listed != nullptr && listed->id == finger) {
            return false;
        }
    }
    return SDL_HasEvent(SDL_FINGERUP) == SDL_FALSE;
}

std::optional<Intent> Input::check_finger() {
    if (finger_ && has_vanished_(finger_->first, finger_->second)) {
        return release_pointer();
    }
    return std::nullopt;
}

std::optional<Intent> Input::read(const SDL_Event& event, ui::Size window) {
    switch (event.type) {
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return read_mouse(event);
    case SDL_MOUSEWHEEL:
        return read_wheel(event.wheel);
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
    case finger_cancelled:
        return read_finger(event.tfinger, window);
    case SDL_KEYDOWN:
        return key_press(event.key);
    case SDL_TEXTINPUT:
        return ui::Typed{event.text.text};
    case SDL_TEXTEDITING:
        return ui::Composed{event.edit.text};
    case SDL_TEXTEDITING_EXT:
        return ui::Composed{copy_and_free(event.editExt.text)};
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
    case SDL_DROPCOMPLETE:
        return read_drop(event.drop);
    case SDL_WINDOWEVENT:
        return read_window(event);
    default:
        return std::nullopt;
    }
}

std::optional<Intent> Input::read_mouse(const SDL_Event& event) {
    if (finger_) {
        // SDL2 may not report a cancelled touch, so the mouse takes over from a motionless finger.
        constexpr Uint32 still_milliseconds = 1000;
        const bool is_still = event.common.timestamp - touched_at_ > still_milliseconds;
        return is_still ? std::optional(release_pointer()) : std::nullopt;
    }
    if (event.type == SDL_MOUSEMOTION) {
        return Pointer{.phase = Phase::move, .at = mouse_point(event.motion.x, event.motion.y)};
    }
    return read_button(event.button);
}

/// One swipe of a trackpad is a long run of events, so only a pause or a reversal scrolls again.
std::optional<Intent> Input::read_wheel(const SDL_MouseWheelEvent& event) {
    constexpr Uint32 pause_milliseconds = 150;
    if (event.timestamp - std::exchange(scrolled_at_, event.timestamp) > pause_milliseconds) {
        scrolling_up_.reset();
    }
    const bool up = event.y > 0;
    if (event.y == 0 || std::exchange(scrolling_up_, up) == up) {
        return std::nullopt;
    }
    return ui::Scrolled{-event.y};
}

std::optional<Intent> Input::read_button(const SDL_MouseButtonEvent& event) {
    if (event.button != SDL_BUTTON_LEFT && event.button != SDL_BUTTON_RIGHT) {
        return std::nullopt;
    }
    const bool down = event.type == SDL_MOUSEBUTTONDOWN;
    const bool secondary = event.button == SDL_BUTTON_RIGHT;
    if (!secondary && down == std::exchange(mouse_down_, down)) {
        return std::nullopt;
    }
    return Pointer{.phase = down ? Phase::down : Phase::up,
                   .at = mouse_point(event.x, event.y),
                   .secondary = secondary};
}

std::optional<Intent> Input::read_finger(const SDL_TouchFingerEvent& event, ui::Size window) {
    const std::pair finger{event.touchId, event.fingerId};
    Phase phase = Phase::move;
    if (event.type == SDL_FINGERDOWN) {
        // The same finger can come down again only if its last touch was cancelled. If the drag
        // were kept, lifting the finger would play the cancelled move.
        if (finger_ == finger) {
            return release_pointer();
        }
        if (finger_ || mouse_down_ || is_trackpad(event.touchId)) {
            return std::nullopt;
        }
        finger_ = finger;
        phase = Phase::down;
    } else if (finger_ != finger) {
        return std::nullopt;
    } else if (event.type == finger_cancelled) {
        return release_pointer();
    } else if (event.type == SDL_FINGERUP) {
        finger_.reset();
        phase = Phase::up;
    }
    touched_at_ = event.timestamp;
    return Pointer{
        .phase = phase, .at = {event.x * window.width, event.y * window.height}, .touch = true};
}

std::optional<Intent> Input::read_window(const SDL_Event& event) {
    if (loses_mouse(event)) {
        return release_pointer();
    }
    if (is_window_event(event, SDL_WINDOWEVENT_LEAVE) && !mouse_down_ && !finger_) {
        // The pointer is moved outside, or a button at the window's edge would stay highlighted.
        return Pointer{.phase = Phase::move, .at = {-1, -1}};
    }
    return std::nullopt;
}

std::optional<Intent> Input::read_drop(const SDL_DropEvent& event) {
    // Under sdl2-compat the last event's `file` is not null, and is not ours to free.
    if (event.type == SDL_DROPCOMPLETE) {
        if (dropped_text_.empty()) {
            return std::nullopt;
        }
        return ui::Pasted{std::exchange(dropped_text_, {})};
    }
    std::string text = copy_and_free(event.file);
    if (event.type == SDL_DROPFILE) {
        return ui::Dropped{std::move(text)};
    }
    dropped_text_.append(dropped_text_.empty() ? "" : "\n").append(text);
    return std::nullopt;
}

Intent Input::release_pointer() {
    mouse_down_ = false;
    finger_.reset();
    return ui::FocusLost{};
}

} // namespace chimp::app
