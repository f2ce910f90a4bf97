#pragma once

#include "kit/page.hpp"

// The header is the top of a screen: a back button, a title, and buttons at the right.

namespace chimp::ui {

/// The button goes in the top left corner. Its handler should do what the back key does.
void add_back_button(Page& page, Handler press);

struct Heading {
    std::string title;
    std::string lead;   ///< A number that stands before the title.
    std::string author; ///< If this is not empty, it is shown as a byline.
};

/// Adds a back button that closes the screen, and a title that leaves `right` pixels for buttons.
void add_header(Page& page, const std::string& title, float right = 0);
void add_header(Page& page, const Heading& heading, float right);

/// Adds the heading alone, for a screen that has a back button of its own.
void add_heading(Page& page, const Heading& heading, float right);

/// Returns the header's box, from the start of its title to its right margin.
Rect header_row(const Environment& env, float header_width);
Rect header_row(const Page& page);

/// Returns the line under a compact header's row, from margin to margin.
Rect header_line(const Environment& env, float header_width);

struct HeaderButton {
    Button button; ///< Its box is ignored. If room is short, its text becomes a tooltip.
    Handler press;
    std::string tip; ///< The tooltip of a button that has no text.
};

/// Adds the buttons from the top right corner leftwards. Returns the width that they take.
float add_header_buttons(Page& page, const std::vector<HeaderButton>& buttons);

} // namespace chimp::ui
