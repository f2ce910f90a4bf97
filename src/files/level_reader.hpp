#pragma once

#include "json_value.hpp"
#include "problem_log.hpp"

namespace chimp::files {

/// Reads one level of a file or a pack. The result lists everything in the log as its problems.
LevelReading read_level_value(const JsonValue& value, ProblemLog& log,
                              std::string_view default_name);

/// Returns the printable() text of a key that takes one line, or logs an error and returns "".
std::string read_text_line(std::string_view key, const JsonValue& value, ProblemLog& log);

} // namespace chimp::files
