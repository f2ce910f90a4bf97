#pragma once

#include "chimp/rules/position.hpp"

#include <optional>
#include <string>

// These two checks of flaws() also apply to a board that could be read only in part.

namespace chimp::files {

std::optional<std::string> no_ring_error(const Board& board);
std::optional<std::string> too_many_primaries_error(const Position& start);

} // namespace chimp::files
