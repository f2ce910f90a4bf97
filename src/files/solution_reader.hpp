#pragma once

#include "json_value.hpp"
#include "problem_log.hpp"

#include <array>

namespace chimp::files {

/// These keys state the designer's intended solution. Files of format 1 may hold anything under
/// them, so a value of the wrong type never keeps a level from being played.
inline constexpr std::array<std::string_view, 3> solution_keys{"answer", "needs", "hint"};

/// Stores the value of a solution key in the level, or logs a warning and returns false.
bool read_solution_value(std::string_view key, const JsonValue& value, Level& level,
                         ProblemLog& log);

/// Returns true if an unknown key that resembles `meant` probably holds an "answer" or "needs".
bool is_misnamed_pin(const JsonMember& member, std::string_view meant);

} // namespace chimp::files
