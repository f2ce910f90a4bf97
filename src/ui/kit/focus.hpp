#pragma once

#include "kit/bindings.hpp"

#include <span>

// The keyboard focus moves by these same rules among buttons and among balls.

namespace chimp::ui {

/// Finds the box that an arrow key or Tab leads to from box `from`. Only Tab wraps round.
std::optional<std::size_t> neighbour(std::span<const Rect> boxes, std::size_t from, Action action);

/// Chooses the new focus in an editor when the focused button is disabled. Undo and Redo pass it to
/// each other: if the canvas got it, one press too many would paint and lose the redo history.
std::string focus_after(std::string_view gone, const std::string& canvas);

/// Returns the index just before or after `place` among `count`, wrapping round at the ends.
template <class Index>
constexpr Index wrapped_step(Index place, int by, Index count) {
    return (place + (by > 0 ? 1 : count - 1)) % count;
}

} // namespace chimp::ui
