#pragma once

#include "kit/layout.hpp"
#include "kit/screen.hpp"

// Parts that many screens share.

namespace chimp::ui {

/// In the top left corner. It should do what the back key does.
void add_back_button(Page& page, Handler press);

/// A back button that closes the screen, and a title that leaves `right` free for buttons.
void add_header(Page& page, const std::string& title, const std::string& lead = "",
                float right = 0);

/// That title alone, for a screen with a back button of its own.
void add_title(Page& page, const std::string& title, const std::string& lead, float right);

/// "by" and the name, under the header's title. Nothing if the name is empty.
void add_byline(Page& page, const std::string& author);

/// From where the header's title begins to its right margin.
Rect header_row(const Environment& env);

struct HeaderButton {
    Button button; ///< It needs no box. In a tall window its text becomes a tip.
    Handler press;
    std::string tip; ///< For a button that has no text.
};

/// From the top right corner leftwards. Returns the width that they take.
float add_header_buttons(Page& page, const std::vector<HeaderButton>& buttons);

/// Square buttons at the two ends of a row, for a step of -1 and of 1. Returns the room between.
Rect add_stepper(Page& page, Rect row, Button down, Button up, const HandlerOf<int>& step);

/// The text between a minus and a plus, whose names are `name` with "_down" and "_up".
void add_dial(Page& page, Rect row, const std::string& name, const std::string& text,
              const HandlerOf<int>& step, bool enabled = true);

inline constexpr float tag_height = 34;

/// A word or two on a small card, kept within the window's width.
void add_tag(View& view, const Environment& env, const std::string& text, Point centre,
             float scale);

/// Adds the chimp with his life: he blinks now and then, and hops for a while after `cheered`.
void add_chimp(Page& page, Chimp chimp, Seconds cheered = -never);

/// For a list with nothing in it: he says why, in the middle of its area.
void add_musing_chimp(Page& page, Rect area, const std::string& title, const std::string& text);

/// For a screen that waits. Most waits are over before these words could be read, so they come
/// late.
void add_waiting_chimp(Page& page, Seconds began, const std::string& text);

/// Confetti that falls over the whole window for a few seconds after `thrown`.
void add_confetti(Page& page, Seconds thrown);

} // namespace chimp::ui
