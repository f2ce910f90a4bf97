#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace chimp::files {

/// Splits a word such as "r..(g)" into cells. The list is empty unless all of it is valid cells.
std::vector<std::string> split_joined_cells(std::string_view word);

/// Returns true if the word has a bracket of a kind that people put round a ring.
bool looks_like_ring(std::string_view word);

/// Tells a designer what an unknown cell was probably meant to be, and how to write that.
std::string cell_advice(std::string_view word);

} // namespace chimp::files
