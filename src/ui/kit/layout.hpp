#pragma once

#include "kit/environment.hpp"

// These functions divide a window into boxes. Constant sizes are for an Environment::scale() of 1.

namespace chimp::ui {

/// The height of the strip that add_header() fills: a row of buttons, and a line under it.
inline constexpr float header_height = 100;

/// In a compact window, the header's row alone takes this much.
inline constexpr float compact_header_height = 68;

/// The side of a header's button. In a compact window no button is smaller.
inline constexpr float button_side = 52;

/// Returns the space that is kept free at each side of the window.
float side_margin(const Environment& env);

/// Scales the height of a row of buttons. In a compact window every such row is `button_side`.
float button_height(const Environment& env, float usual);

/// Scales a gap or a padding, which a compact window keeps small.
float spacing(const Environment& env, float usual);

/// Returns the length of a line of `count` buttons of `button_side`, with `gap` between them.
float buttons_length(const Environment& env, int count, float gap);

/// Returns a centred box no larger than `most`, within the window's margins and below `top`. Larger
/// text makes it wider. In a compact window it may begin right under the header's row.
Rect menu_area(const Environment& env, Size most, float top = header_height);

/// Is like menu_area(), but keeps clear of the line under a narrow header's row. An author's name
/// goes there, and so does a title that the header's buttons crowd out.
Rect area_under_byline(const Environment& env, Size most, float top = header_height);

/// Is like menu_area(), for a dialog or a screen that may use the header's room too.
Rect dialog_area(const Environment& env, Size most, float top = 28);

/// A compact window that shows a board has a column of controls under the header. In a narrow
/// window the column is all there is, and the board takes part of it. In a low one the header and
/// the column are on the left, and the board has the window's whole height beside them.
struct Workspace {
    float header_width = 0;
    Rect column;
    Rect beside; ///< This is empty in a narrow window.
};

/// By default the column is wide enough for seven buttons.
Workspace workspace(const Environment& env, float top, float least_width = 400);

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
