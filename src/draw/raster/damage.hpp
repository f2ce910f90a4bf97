#pragma once

#include "display_list.hpp"

namespace chimp::draw {

/// Returns damage rectangles, which do not overlap and outside which the two lists paint the same
/// pixels. `whole` is the full frame, and must start at (0, 0).
std::vector<Area> damage_between(const DisplayList& before, const DisplayList& after, Area whole);

} // namespace chimp::draw
