#pragma once

#include "kit/environment.hpp"
#include "menus/map_curve.hpp"

#include "chimp/modes/pack_progress.hpp"

namespace chimp::ui {

/// The map shows one page of levels at a time, which is a chapter or part of a long one.
struct MapPage {
    std::size_t chapter = 0;
    modes::LevelRange main;
    modes::LevelRange side;

    bool contains(std::size_t level) const { return main.contains(level) || side.contains(level); }
    std::vector<std::size_t> levels() const;
};

std::vector<MapPage> map_pages(const modes::PackProgress& pack);

/// Where the chimp is at one moment of his way along the trail.
struct ClimbStep {
    Point at;
    Point heading;    ///< This is a unit vector while he moves.
    float stride = 0; ///< This counts the cycles of his arms and legs. It is 0 at both ends.
};

/// A trail and its stones, fitted to a scene and to the window.
struct TrailLayout {
    TrailCurve curve;
    std::vector<Trail> legs;   ///< These are the parts of the curve, by material.
    std::vector<float> stones; ///< The distance of each stone along the curve.
    float stone_radius = 1;
    float chimp_size = 1;
    float button_size = 0; ///< A small stone's button is this wide and high, to suit a finger.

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

/// One page of the map. Its main trail runs from outside the window to its last stone.
struct MapLayout : TrailLayout {
    Trail onward;     ///< This leads from the last stone out of the window.
    TrailLayout side; ///< It runs from the main trail to the keepsake, if it has any stones.
    Rect room;        ///< The space between the header and the strip.
    Rect page_strip;  ///< The row of page thumbnails at the bottom of the window.

    Rect keepsake_box() const;
};

/// There must be at least one stone on the main trail.
MapLayout map_layout(const Environment& env, Scene scene, std::size_t stones,
                     std::size_t side_stones = 0);

/// Where a level's stone is. It refers to the layout, which must outlive it.
struct StonePlace {
    const TrailLayout* trail = nullptr;
    std::size_t index = 0;

    Point centre() const { return trail->stone(index); }
    Rect box() const { return trail->stone_box(index); }
    Rect chimp_box() const { return trail->chimp_box(centre()); }
};

/// The page must contain the level.
StonePlace stone_place(const MapLayout& layout, const MapPage& page, std::size_t level);

Point nearest_in(Rect box, Point point);
bool boxes_meet(Rect a, Rect b);

} // namespace chimp::ui
