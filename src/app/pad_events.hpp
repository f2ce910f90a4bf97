#pragma once

#include "chimp/ui/pad_buttons.hpp"

#include <SDL.h>

namespace chimp::app {

/// Passes a gamepad's event on to the buttons, and returns any press that it makes.
std::optional<ui::PadPress> read_pad_event(ui::PadButtons& buttons, const SDL_Event& event,
                                           ui::Seconds now);

} // namespace chimp::app
