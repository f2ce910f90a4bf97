#pragma once

#include <string>

namespace chimp::draw {

/// One line's letters in the order in which they are drawn, from left to right. Hebrew and Arabic
/// are turned round, and Arabic letters take their joined forms.
std::u32string visual_order(const std::u32string& line);

} // namespace chimp::draw
