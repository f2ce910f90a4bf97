#pragma once

#include "chimp/draw/font_source.hpp"

// Each system has its own source file beside this one.

namespace chimp::app {

/// Asks the system for a bold, plain font that has a letter. It does no work until first asked.
draw::FontFinder system_font_finder();

} // namespace chimp::app
