#pragma once

#include "chimp/draw/font_source.hpp"

namespace chimp::app {

/// Returns a function that finds bold, plain system fonts with a given letter, and loads nothing
/// until it is first called. Each system has its own implementation in this folder.
draw::FontFinder system_font_finder();

} // namespace chimp::app
