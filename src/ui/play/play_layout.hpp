#pragma once

#include "kit/environment.hpp"

#include <functional>

namespace chimp::ui {

/// Where the parts of a play screen go. A wide window has a column beside the board; a tall one has
/// the counters above it, and the chimp and the buttons below. A low window has the
/// same rows as a tall one, but with the board beside them.
struct PlayLayout {
    float header_width = 0;
    Rect board;
    std::array<Rect, 3> counters;
    Rect bubble;
    Point bubble_tail;
    Rect chimp;
    std::array<Rect, 4> buttons; ///< The chimp points at the first of these, which is Undo.
};

/// Returns the size of the board when it is drawn as large as fits the room.
using FitBoard = std::function<Size(Size room)>;

PlayLayout play_layout(const Environment& env, const FitBoard& size_within);

} // namespace chimp::ui
