#pragma once

#include "json_value.hpp"
#include "problem_log.hpp"

#include <array>

namespace chimp::files {

/// What a designer means by a level. Files of format 1 may hold anything under these keys, so a
/// value of another shape never keeps a level from being played.
inline constexpr std::array<std::string_view, 3> intent_keys{"answer", "needs", "hint"};

/// Puts the value of one of those keys into the level. False, with a warning, if it cannot.
bool read_intent(std::string_view key, const JsonValue& value, Level& level, ProblemLog& log);

/// True if an unknown key, which seems to be meant for the key `meant`, may well hold a pin.
bool is_misnamed_pin(const JsonMember& member, std::string_view meant);

} // namespace chimp::files
