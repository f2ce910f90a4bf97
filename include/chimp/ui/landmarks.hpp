#pragma once

#include "chimp/ui/geometry.hpp"

// These are the parts of the scenes that the map's trail climbs. The painting of a scene and the
// route of its trail both read them, so the two meet in a window of any shape.

namespace chimp::ui {

/// Returns the unit for sizes in a scene, which is about the picture's height.
inline float scene_unit(Size picture) {
    return std::min(std::sqrt(picture.width * picture.height / 1.6F), picture.height * 1.1F);
}

/// A point of a scene, in a picture of any shape.
struct SceneSpot {
    Point position; ///< This is in fractions of the picture's width and height.
    Point offset;   ///< This is in scene units.

    Point in(Size picture) const {
        return Point{position.x * picture.width, position.y * picture.height} +
               offset * scene_unit(picture);
    }
};

/// The position and the size with which a scene draws one of its motifs.
struct Landmark {
    Point position;
    float size = 1;

    /// Returns the spot for a point in the motif's own coordinates.
    constexpr SceneSpot at(Point local) const { return {position, local * size}; }

    /// Returns the spot on an upright trunk at this fraction of the picture's height.
    constexpr SceneSpot at_height(float y) const { return {{position.x, y}}; }
};

namespace landmark {

inline constexpr Landmark forest_tree{{0.58F, 0.87F}, 1};
inline constexpr Landmark canopy_tree{{0.92F, 1.08F}, 0.9F};
inline constexpr Landmark low_palm{{0.22F, 0.68F}, 0.3F};
inline constexpr Landmark middle_palm{{0.47F, 0.42F}, 0.38F};
inline constexpr Landmark high_palm{{0.88F, 0.36F}, 0.34F};
inline constexpr Landmark rainbow{{0.56F, 0.76F}, 0.48F};
inline constexpr Landmark cliff{{0.68F, 0.8F}, 0.46F};
inline constexpr Landmark hollow_pond{{0.54F, 0.82F}, 0.5F};
inline constexpr Landmark ruin{{0.07F, 0.94F}, 0.46F};
inline constexpr Landmark pyramid{{0.68F, 0.8F}, 0.45F};
inline constexpr Landmark mountain{{0.62F, 0.82F}, 0.54F};
inline constexpr Landmark far_peak{{0.12F, 0.98F}, 0.24F};
inline constexpr Landmark great_moon{{0.84F, 0.36F}, 0.15F};

// These are in their motif's own coordinates.
inline constexpr Point mountain_peak{0, -1};
inline constexpr float cliff_shelf = -0.55F;
inline constexpr float cliff_top = -1.01F;
inline constexpr float ruin_lintel = -0.92F;
inline constexpr float pyramid_tier = -0.12F; ///< Each of its six tiers rises by this much.

} // namespace landmark
} // namespace chimp::ui
