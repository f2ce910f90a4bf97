#pragma once

#include "kit/environment.hpp"

#include "chimp/modes/pack_progress.hpp"

namespace chimp::ui {

/// The map shows one page of levels at a time, which is a chapter or part of a long one.
struct MapPage {
    std::size_t chapter = 0;
    std::size_t first = 0;
    std::size_t end = 0;

    bool contains(std::size_t level) const { return level >= first && level < end; }
};

std::vector<MapPage> map_pages(const modes::PackProgress& pack);

/// The trail runs across a wide window, and winds up a tall one.
struct MapLayout {
    std::vector<Point> trail; ///< The centre of each stone, with an off-screen point at each end.
    float stone_radius = 1;
    float chimp_size = 1;
    Rect page_strip; ///< The row of page thumbnails at the bottom of the window.

    Point stone(std::size_t index) const { return trail.at(index + 1); }
    Rect chimp_box(Point stone) const;
};

/// In a wide window, `page_index` shifts the curve so that each page has a different trail.
MapLayout map_layout(const Environment& env, std::size_t stones, std::size_t page_index);

/// Returns the box for a level's preview. It leaves room for the chimp if he is on this page.
Rect preview_box(const Environment& env, const MapLayout& layout, Point stone, bool has_chimp);

} // namespace chimp::ui
