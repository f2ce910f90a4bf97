#pragma once

#include "chimp/files/level.hpp"

#include <string>
#include <string_view>

// GitHub Actions reads "workflow commands" from both output streams of a step.

namespace chimp::cli {

/// Returns the command that marks the problem's line. `severity` is "error" or "warning", and
/// `file` is empty if the level came from no file.
std::string annotation(std::string_view severity, std::string_view file,
                       const files::Problem& problem);

/// Changes a line of text just enough that no part of it, such as a level's name, is a command.
std::string without_commands(std::string line);

/// Does the same for a line of JSON, which keeps its value.
std::string json_without_commands(std::string line);

} // namespace chimp::cli
