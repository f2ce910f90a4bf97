#pragma once

#include "chimp/ui/intent.hpp"

#include <SDL.h>

#include <functional>
#include <optional>
#include <string>
#include <utility>

namespace chimp::app {

/// This is SDL3's SDL_EVENT_FINGER_CANCELED, which older versions of sdl2-compat pass on.
inline constexpr Uint32 finger_cancelled = 0x703;

/// Returns true if SDL no longer lists the finger, and no SDL_FINGERUP event is queued. That is the
/// only sign of a cancelled touch in newer versions of sdl2-compat.
bool has_finger_vanished(SDL_TouchID device, SDL_FingerID finger);

/// Turns the events of the mouse, fingers, keyboard and window into intents.
class Input {
public:
    using FingerPredicate = std::function<bool(SDL_TouchID, SDL_FingerID)>;

    explicit Input(FingerPredicate has_vanished = has_finger_vanished)
        : has_vanished_(std::move(has_vanished)) {}

    /// Frees the text that an event owns, so an event may be read only once.
    std::optional<ui::Intent> read(const SDL_Event& event, ui::Size window);

    /// Releases the pointer if its touch was cancelled with no event. While is_touched() is true,
    /// call this regularly, after reading the queued events.
    std::optional<ui::Intent> check_finger();

    bool is_touched() const { return finger_.has_value(); }

private:
    std::optional<ui::Intent> read_mouse(const SDL_Event& event);
    std::optional<ui::Intent> read_wheel(const SDL_MouseWheelEvent& event);
    std::optional<ui::Intent> read_button(const SDL_MouseButtonEvent& event);
    std::optional<ui::Intent> read_finger(const SDL_TouchFingerEvent& event, ui::Size window);
    std::optional<ui::Intent> read_window(const SDL_Event& event);
    std::optional<ui::Intent> read_drop(const SDL_DropEvent& event);
    ui::Intent release_pointer();

    FingerPredicate has_vanished_;

    // There is one pointer: whichever of the mouse and a finger went down first has it.
    bool mouse_down_ = false;
    std::optional<std::pair<SDL_TouchID, SDL_FingerID>> finger_;
    Uint32 touched_at_ = 0;
    Uint32 scrolled_at_ = 0;
    std::optional<bool> scrolling_up_;
    std::string dropped_text_; ///< The text so far, as SDL delivers a drop line by line.
};

} // namespace chimp::app
