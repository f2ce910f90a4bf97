#pragma once

#include <SDL.h>

#include <functional>
#include <optional>

namespace chimp::app {

/// Under X11, a window that is hidden during a drag is never told that the button went up. SDL then
/// believes that it is still down, and drops its next press. This class restores that press.
class MissedPress {
public:
    /// Returns SDL's mask of the mouse buttons that are physically down.
    using ButtonQuery = std::function<Uint32()>;

    explicit MissedPress(ButtonQuery physical =
                             [] { return SDL_GetGlobalMouseState(nullptr, nullptr); })
        : physical_buttons_(std::move(physical)) {}

    /// Returns the press that SDL dropped just before this event, if any. Call it for every event.
    std::optional<SDL_Event> press_before(const SDL_Event& event);

private:
    std::optional<SDL_Event> restore_press(Uint32 buttons, Uint32 timestamp);

    Uint32 down_ = 0;        ///< The mask of the buttons that SDL has reported as down.
    Uint32 interrupted_ = 0; ///< The buttons that were down when the window lost the mouse.
    Uint32 released_ = 0;    ///< The interrupted buttons that have since been seen to be up.
    SDL_Point last_position_{};
    ButtonQuery physical_buttons_;
};

} // namespace chimp::app
