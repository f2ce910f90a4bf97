#pragma once

#include "chimp/ui/intent.hpp"
#include "chimp/ui/repeat_timer.hpp"

#include <SDL.h>

#include <optional>

namespace chimp::app {

/// Turns gamepad events into presses. The left stick acts as the d-pad, and the button that went
/// down last repeats while it is held, as on a keyboard.
class PadButtons {
public:
    std::optional<ui::PadPress> read(const SDL_Event& event, ui::Seconds now);

    /// Returns a repeated press of the held button, if one is due.
    std::optional<ui::PadPress> repeat(ui::Seconds now);

    ui::Seconds repeats_at() const { return held_ ? timer_.due_at() : ui::never; }

    /// Forgets what is held. Call it when SDL may never report the releases.
    void release_all() { *this = {}; }

private:
    std::optional<ui::PadPress> press(ui::PadButton button, ui::Seconds now);
    std::optional<ui::PadPress> read_stick(const SDL_ControllerAxisEvent& event, ui::Seconds now);

    std::optional<ui::PadButton> held_;
    ui::RepeatTimer timer_;
    ui::Point stick_;
    std::optional<ui::PadButton> stick_direction_;
};

} // namespace chimp::app
