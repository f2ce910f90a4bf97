#pragma once

#include "kit/page.hpp"

#include "chimp/edit/level_analyser.hpp"

namespace chimp::ui {

struct PinHandlers {
    HandlerOf<solve::Idea> toggle_need;
    Handler unpin_answer;
    Handler open_picker;
};

/// Adds a button for each pin and each needed technique.
/// If there are too many for the box, the last button counts the rest and opens the idea picker.
void add_pin_buttons(Page& page, Rect box, const edit::LevelAnalysis& analysis,
                     const PinHandlers& handlers);

/// Adds the caption of those buttons, and a button that opens the idea picker. They take a row
/// off the top of the area.
void add_pins_heading(Page& page, Rect& area, const Handler& open_picker);

} // namespace chimp::ui
