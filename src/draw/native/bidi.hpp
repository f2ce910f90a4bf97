#pragma once

#include <string>

namespace chimp::draw {

/// Applies the Unicode bidirectional algorithm, which puts a line's characters in left-to-right
/// drawing order. Arabic letters are also replaced by their joined forms.
std::u32string visual_order(const std::u32string& line);

} // namespace chimp::draw
