#pragma once

#include "headings.hpp"

namespace chimp::sort {

/// The board that the ways of reading the body agree on. If none gives a board, the fault is that
/// of the way that came nearest.
Reading read_every_way(const Headed& text, ReadingOptions options);

} // namespace chimp::sort
