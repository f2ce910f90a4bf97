#pragma once

#include "kit/environment.hpp"

namespace chimp::ui {

struct PainterLayout {
    float header_width = 0;
    Rect rack;
    Rect tubes_dial;
    Rect capacity_dial;
    Rect palette;
    Rect tools;
    Rect status;
    Rect main_buttons; ///< The row for Play and Answer, or for Fill the rest.
};

PainterLayout painter_layout(const Environment& env);

} // namespace chimp::ui
