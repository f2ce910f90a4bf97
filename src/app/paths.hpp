#pragma once

#include "chimp/draw/font_source.hpp"

#include <filesystem>

namespace chimp::app {

/// The levels that came with the game, found from its executable.
std::filesystem::path campaign_folder();

/// The game's own font, and the system's for the letters that it lacks.
draw::FontSource font_source();

/// The user's own folder. Empty if the system names none.
std::filesystem::path home_folder();

/// The platform's place for this user's progress and settings.
std::filesystem::path user_folder();

} // namespace chimp::app
