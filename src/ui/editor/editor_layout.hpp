#pragma once

#include "kit/environment.hpp"

namespace chimp::ui {

/// In a compact window the boxes of the controls overlap, as a row of tabs shows one group at a
/// time.
struct EditorLayout {
    float header_width = 0;
    Rect title;
    float title_size = 0;
    Rect commands; ///< The buttons beside the title, or those of the last tab.
    Rect shape;    ///< The buttons that resize, turn and mirror the board.
    Rect board;
    Rect palette;
    Rect analysis;
    Rect wins;   ///< The stepper that chooses one of the known wins.
    Rect answer; ///< The stepper that goes through the chosen win's moves.
    Rect tools;
    Rect play_and_save;

    // Only a compact window has these.
    Rect undo_and_redo;
    Rect verdict;
    Rect tabs;
};

inline constexpr int editor_command_count = 7;

EditorLayout editor_layout(const Environment& env);

/// Where the window is too narrow for a long palette, its box is made for three shorter rows.
bool has_three_rows(Rect palette);

} // namespace chimp::ui
