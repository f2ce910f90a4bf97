#pragma once

#include "kit/environment.hpp"
#include "menus/map_curve.hpp"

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

/// Where the chimp is at one moment of his way along the trail.
struct ClimbStep {
    Point at;
    Point heading;    ///< This is a unit vector while he moves.
    float stride = 0; ///< This counts the cycles of his arms and legs. It is 0 at both ends.
};

/// One page's trail, fitted to its scene and to the window.
struct MapLayout {
    TrailCurve curve;          ///< It runs from outside the window to the last stone.
    std::vector<Trail> legs;   ///< These are the parts of the curve, by material.
    Trail onward;              ///< This leads from the last stone out of the window.
    std::vector<float> stones; ///< The distance of each stone along the curve.
    float stone_radius = 1;
    Rect room;       ///< The space between the header and the strip.
    Rect page_strip; ///< The row of page thumbnails at the bottom of the window.

    Point stone(std::size_t index) const { return curve.at(stones.at(index)); }
    Rect stone_box(std::size_t index) const;
    Rect chimp_box(Point stone) const;

    /// Goes `part` of the way, from 0 to 1, between two distances along the curve.
    ClimbStep climb(float from, float to, float part) const;

    /// Returns 1 if the trail goes on from the stone in about this direction, -1 if it goes back,
    /// and otherwise 0. The next page lies to the right of the last stone, and the previous page to
    /// the left of the first.
    int step_towards(std::size_t index, Direction way) const;
};

/// There must be at least one stone.
MapLayout map_layout(const Environment& env, Scene scene, std::size_t stones);

Point nearest_in(Rect box, Point point);

} // namespace chimp::ui
