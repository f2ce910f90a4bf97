#pragma once

#include "chimp/screens/intent.hpp"

#include <SDL.h>

#include <optional>

namespace chimp::app {

/// Nothing for a modifier by itself, or for a chord that belongs to the desktop, like Alt+Tab.
std::optional<screens::KeyPress> key_press(const SDL_KeyboardEvent& event);

} // namespace chimp::app
