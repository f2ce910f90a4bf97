#pragma once

#include "kit/page.hpp"

#include "chimp/edit/pack_inspector.hpp"

// How the pack editor shows a pack.

namespace chimp::ui {

/// One level with its chapter, par and needs, over the button that chooses it.
void add_level_row(Page& page, Rect row, const files::Pack& pack, std::size_t index,
                   const edit::LevelSummary* summary, bool is_chosen);

/// Par from the first level to the last.
void add_difficulty_curve(Page& page, Rect box, const files::Pack& pack,
                          const edit::PackInspector& inspector, std::size_t chosen);

} // namespace chimp::ui
