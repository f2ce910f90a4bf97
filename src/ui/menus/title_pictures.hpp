#pragma once

#include "chimp/deal/date.hpp"
#include "chimp/ui/view.hpp"

// Each of these functions fills a box on a tile of the title screen or a row of the progress page,
// with the game's own pieces.

namespace chimp::ui {

/// Shows the stone of the level with this number, on a trail through its scene.
void add_map_picture(View& view, Rect box, Scene scene, const std::string& level_number,
                     const std::string& status);

void add_daily_picture(View& view, Rect box, deal::Date today, const std::string& status);

/// Shows a flame, which is lit if there is a streak, over its number of days.
void add_streak_picture(View& view, Rect box, int days);

void add_endless_picture(View& view, Rect box);
void add_sort_picture(View& view, Rect box);
void add_editor_picture(View& view, Rect box);
void add_library_picture(View& view, Rect box);

} // namespace chimp::ui
