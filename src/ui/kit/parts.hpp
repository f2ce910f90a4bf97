#pragma once

#include "kit/chimp_animation.hpp"
#include "kit/header.hpp"
#include "kit/layout.hpp"
#include "kit/screen.hpp"

// These functions add the widgets that many screens share.

namespace chimp::ui {

/// Adds a button at each end of a row, which step by -1 and 1. Returns the room between.
Rect add_stepper(Page& page, Rect row, Button down, Button up, const HandlerOf<int>& step);

/// Adds a text between minus and plus buttons, which are named `name` with "_down" and "_up".
void add_dial(Page& page, Rect row, const std::string& name, const std::string& text,
              const HandlerOf<int>& step, bool enabled = true);

inline constexpr float tag_height = 34;

/// Adds a word or two on a small card, which is kept within the window. Its height is
/// `tag_height` times the scale and the text's growth.
void add_tag(View& view, const Environment& env, const std::string& text, Point centre,
             float scale);

/// Fills the area of an empty list with the chimp, who says why it is empty.
void add_empty_list_chimp(Page& page, Rect area, const std::string& title, const std::string& text);

/// Shows that the game is busy. Most waits are too short for the words to be read, so nothing
/// appears until a moment after `began`.
void add_waiting_chimp(Page& page, Seconds began, const std::string& text);

/// Adds confetti, which falls over the whole window for a few seconds from the time `thrown`.
void add_confetti(Page& page, Seconds thrown);

} // namespace chimp::ui
