#pragma once

#include "kit/bindings.hpp"

#include <span>

// The one way in which the focus moves, among buttons and among balls alike.

namespace chimp::ui {

/// Which of the boxes an arrow or Tab leads to from the one at `from`. Tab wraps; arrows do not.
std::optional<std::size_t> neighbour(std::span<const Rect> boxes, std::size_t from, Action action);

/// Where the focus goes when its control is gone, on a screen that paints. Undo and Redo hand it to
/// each other: on the `canvas`, one press too many would paint, and lose all that was undone.
std::string focus_after(std::string_view gone, const std::string& canvas);

/// The place one before or after this among `count`, going round at the ends.
template <class Index>
constexpr Index stepped_round(Index place, int by, Index count) {
    return (place + (by > 0 ? 1 : count - 1)) % count;
}

} // namespace chimp::ui
