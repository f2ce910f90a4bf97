#pragma once

#include "headings.hpp"

namespace chimp::sort {

/// Reads the body in each of the ways that docs/ball-sort.md lists. There is a board only if those
/// that add up agree.
Reading read_every_way(const Headed& text, ReadingOptions options);

} // namespace chimp::sort
