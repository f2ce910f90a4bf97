#pragma once

#include "kit/environment.hpp"

// These functions divide a window into boxes. Constant sizes are for an Environment::scale() of 1.

namespace chimp::ui {

/// The height of the strip that add_header() fills.
inline constexpr float header_height = 100;

/// Returns the space that is kept free at each side of the window.
float side_margin(const Environment& env);

/// Returns a centred box no larger than `most`, within the window's margins and below `top`. Larger
/// text makes it wider.
Rect menu_area(const Environment& env, Size most, float top = header_height);

/// Scales the length of a box that holds text. Larger text adds to it, but not beyond `limit`.
float text_room(const Environment& env, float length, float limit);

/// Each of these takes a strip off one side of the area, and then a gap.
Rect cut_top(Rect& area, float height, float gap = 0);
Rect cut_bottom(Rect& area, float height, float gap = 0);
Rect cut_left(Rect& area, float width, float gap = 0);
Rect cut_right(Rect& area, float width, float gap = 0);

/// Returns the biggest box with this aspect ratio that fits in the middle of the area.
Rect fitted(Rect area, Size shape);

} // namespace chimp::ui
