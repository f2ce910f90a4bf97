#pragma once

#include "kit/page.hpp"

#include "chimp/edit/pack_analyser.hpp"

namespace chimp::ui {

/// Draws a level's name, chapter, par and needs on top of the button that selects it.
void add_level_row(Page& page, Rect row, const files::Pack& pack, std::size_t index,
                   const files::LevelPlace& place, const edit::LevelSummary* summary,
                   bool is_chosen);

/// Plots each level's par in the pack's order. A long pack is sampled at even intervals.
void add_difficulty_curve(Page& page, Rect box, const files::Pack& pack,
                          const edit::PackAnalyser& analyser, std::size_t chosen);

} // namespace chimp::ui
