#pragma once

#include "chimp/ui/intent.hpp"

#include <SDL.h>

#include <optional>

namespace chimp::app {

/// Returns nothing for a modifier alone, or for a shortcut of the desktop such as Alt+Tab.
std::optional<ui::KeyPress> key_press(const SDL_KeyboardEvent& event);

} // namespace chimp::app
