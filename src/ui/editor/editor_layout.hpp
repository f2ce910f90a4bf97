#pragma once

#include "kit/environment.hpp"

namespace chimp::ui {

struct EditorLayout {
    Rect title;
    Rect commands; ///< A row of square buttons beside the title.
    Rect shape;    ///< Size, turn and mirror.
    Rect board;
    Rect palette;
    Rect findings;
    Rect wins;   ///< Chooses a win.
    Rect answer; ///< Steps through it.
    Rect tools;
    Rect finish; ///< Play and Save.
};

inline constexpr int editor_commands = 7;

EditorLayout editor_layout(const Environment& env);

} // namespace chimp::ui
