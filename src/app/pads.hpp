#pragma once

#include "pad_events.hpp"
#include "sdl.hpp"

#include <vector>

namespace chimp::app {

ui::PadModel pad_model(SDL_GameControllerType type);

/// Opens every gamepad that is plugged in, and treats them all as one.
class Pads {
public:
    /// Makes SDL read the devices and queue their events.
    void poll(ui::Seconds now);

    /// Gamepads do not wake the event loop, so they are polled: often in use, and seldom otherwise.
    ui::Seconds next_poll(bool focused) const;

    std::optional<ui::PadPress> read(const SDL_Event& event, ui::Seconds now);

    /// Call this after reading the events, so that a button that was released does not repeat.
    std::optional<ui::PadPress> repeat(ui::Seconds now) { return with_model(buttons_.repeat(now)); }

private:
    using Pad = SdlPtr<SDL_GameController, SDL_GameControllerClose>;

    std::optional<ui::PadPress> with_model(std::optional<ui::PadPress> press) const;

    Subsystem subsystem_{SDL_INIT_GAMECONTROLLER};
    std::vector<Pad> pads_;
    ui::PadButtons buttons_;
    SDL_JoystickID last_used_ = -1;
    ui::Seconds polled_at_ = 0;
    ui::Seconds pressed_at_ = -ui::never;
};

} // namespace chimp::app
