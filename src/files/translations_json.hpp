#pragma once

#include "chimp/files/pack.hpp"
#include "json_value.hpp"
#include "problem_log.hpp"

// A file from before 1.2 may hold anything under "translations". So a value of the wrong shape
// earns only a warning, and the reader then returns false so that its caller can keep the value as
// it is.

namespace chimp::files {

inline constexpr std::string_view translations_key = "translations";

bool read_translations(const JsonValue& value, Level& level, ProblemLog& log);

/// Each name under "chapters" goes to its chapter, so the pack's chapters must have been read.
bool read_translations(const JsonValue& value, Pack& pack, ProblemLog& log);

/// These return the whole member, or nothing if there are no translations.
std::string translations_lines(const Level& level);
std::string translations_lines(const Pack& pack);

} // namespace chimp::files
