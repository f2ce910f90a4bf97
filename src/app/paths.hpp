#pragma once

#include "chimp/draw/font_source.hpp"

#include <filesystem>

namespace chimp::app {

/// Returns the folder of the built-in levels, which is found relative to the executable.
std::filesystem::path campaign_folder();

/// Returns the game's own font, with the system's fonts as a fallback for letters that it lacks.
draw::FontSource font_source();

/// Returns an empty path if the environment names no home folder.
std::filesystem::path home_folder();

std::filesystem::path default_save_folder();

} // namespace chimp::app
