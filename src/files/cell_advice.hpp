#pragma once

#include <string>
#include <string_view>
#include <vector>

// What to tell a designer about a word of the board that is no cell.

namespace chimp::files {

/// The cells in a word such as "r..(g)"; none unless the whole word is made of cells.
std::vector<std::string> run_together(std::string_view word);

/// True if the word has a bracket of a kind that people put round a ring.
bool looks_like_ring(std::string_view word);

/// What was probably meant, and how to write it.
std::string cell_advice(std::string_view word);

} // namespace chimp::files
