#pragma once

#include <string_view>
#include <vector>

namespace chimp::draw {

/// Returns the byte offsets in valid UTF-8 at which Unicode's rules let a line end, of which the
/// text's end is the last. Spaces belong to the word before them.
std::vector<std::size_t> line_breaks(std::string_view text);

} // namespace chimp::draw
