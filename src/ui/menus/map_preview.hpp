#pragma once

#include "menus/map_layout.hpp"

namespace chimp::ui {

/// Returns an empty bubble for the preview of a stone's level. It hides neither that stone nor the
/// chimp, if he is on this page, and as few of the other stones as it can.
Bubble preview_bubble(const Environment& env, const MapLayout& layout, StonePlace stone,
                      std::optional<StonePlace> chimp_stone);

} // namespace chimp::ui
