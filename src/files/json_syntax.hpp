#pragma once

#include "report.hpp"

#include <string>

namespace chimp::files {

/// Reports the first thing that keeps the text from being JSON, and what would mend it. Tabs may
/// stand in strings. The text must have no zero byte outside a string.
void check_syntax(std::string text, Report& report);

} // namespace chimp::files
