#include "missed_press.hpp"

#include "sdl.hpp"

namespace chimp::app {
namespace {

/// Returns 0 for a button that the game does not use.
Uint32 button_mask(Uint8 button) {
    if (button == SDL_BUTTON_LEFT) {
        return SDL_BUTTON_LMASK;
    }
    return button == SDL_BUTTON_RIGHT ? SDL_BUTTON_RMASK : 0;
}

} // namespace

std::optional<SDL_Event> MissedPress::press_before(const SDL_Event& event) {
    std::optional<SDL_Event> press;
    if (loses_mouse(event)) {
        interrupted_ = down_;
    } else if (event.type == SDL_MOUSEMOTION && interrupted_ != 0) {
        const Uint32 physical = physical_buttons_();
        press = restore_press(physical, event.motion.timestamp);
        released_ |= interrupted_ & ~physical;
        last_position_ = {event.motion.x, event.motion.y};
    } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        const Uint32 button = button_mask(event.button.button);
        const bool is_up = event.type == SDL_MOUSEBUTTONUP;
        press = restore_press(is_up ? button : 0, event.button.timestamp);
        down_ = is_up ? down_ & ~button : down_ | button;
        interrupted_ &= ~button;
        released_ &= ~button;
    }
    return press;
}

/// Returns the press that SDL dropped, if one of `buttons`, which are down now, was seen to be up.
std::optional<SDL_Event> MissedPress::restore_press(Uint32 buttons, Uint32 timestamp) {
    const Uint32 pressed = buttons & released_;
    if (pressed == 0) {
        return std::nullopt;
    }
    const Uint8 button = (pressed & SDL_BUTTON_LMASK) != 0 ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT;
    interrupted_ &= ~button_mask(button);
    released_ &= ~button_mask(button);
    SDL_Event press{};
    press.button = {.type = SDL_MOUSEBUTTONDOWN,
                    .timestamp = timestamp,
                    .button = button,
                    .state = SDL_PRESSED,
                    .x = last_position_.x,
                    .y = last_position_.y};
    return press;
}

} // namespace chimp::app
