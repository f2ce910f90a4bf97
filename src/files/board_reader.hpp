#pragma once

#include "json_value.hpp"
#include "report.hpp"

#include <optional>

namespace chimp::files {

/// Reads the value of "board", and reports every fault in its rows and cells. A board that is
/// returned may still have flaws(), which are the caller's to report.
std::optional<Puzzle> read_board(JsonValue board, Report& report);

} // namespace chimp::files
