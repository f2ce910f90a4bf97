#pragma once

#include "kit/page.hpp"

namespace chimp::ui {

/// A compact window has room for one group of the editor's controls at a time.
enum class EditorTab : std::uint8_t { brushes, shape, analysis, wins, tools, file };

void add_editor_tabs(Page& page, Rect row, EditorTab chosen, const HandlerOf<EditorTab>& choose);

} // namespace chimp::ui
