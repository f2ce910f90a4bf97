#pragma once

#include "platform/pad_buttons.hpp"
#include "platform/sdl.hpp"

#include <vector>

namespace chimp::app {

/// Every gamepad that is plugged in, as one.
class Pads {
public:
    /// Has SDL look at the devices and queue their events.
    void poll(screens::Seconds now);

    /// Gamepads wake nobody, so they must be polled: often while in use, and seldom otherwise.
    screens::Seconds next_poll(bool focused) const;

    std::optional<screens::PadPress> read(const SDL_Event& event, screens::Seconds now);

    /// Ask once the events are read, so that a button that has been let go does not repeat.
    std::optional<screens::PadPress> repeat(screens::Seconds now) { return buttons_.repeat(now); }

private:
    using Pad = Owned<SDL_GameController, SDL_GameControllerClose>;

    Subsystem subsystem_{SDL_INIT_GAMECONTROLLER};
    std::vector<Pad> pads_;
    PadButtons buttons_;
    screens::Seconds polled_at_ = 0;
    screens::Seconds pressed_at_ = -screens::never;
};

} // namespace chimp::app
