#pragma once

#include "kit/page.hpp"

#include "chimp/edit/level_analyser.hpp"

namespace chimp::ui {

struct PinHandlers {
    HandlerOf<solve::Idea> toggle_need;
    Handler unpin_answer;
    Handler open_picker;
};

/// Adds a button for each pin and each needed technique, under the one that opens the idea picker.
/// If there are too many for the box, the last button counts the rest and opens the picker too.
void add_pin_buttons(Page& page, Rect box, const edit::LevelAnalysis& analysis,
                     const PinHandlers& handlers);

} // namespace chimp::ui
