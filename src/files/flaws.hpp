#pragma once

#include "chimp/rules/position.hpp"

#include <optional>
#include <string>

// Two of flaws(), for a board that could be read only in part.

namespace chimp::files {

std::optional<std::string> lack_of_rings(const Board& board);
std::optional<std::string> excess_of_primaries(const Position& start);

} // namespace chimp::files
