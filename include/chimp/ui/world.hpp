#pragma once

#include "chimp/ui/geometry.hpp"
#include "chimp/ui/scene.hpp"

#include <string>
#include <vector>

// These are the items of a View that make up the map, and the world around a board.

namespace chimp::ui {

/// What a part of the trail is made of.
enum class Footing : std::uint8_t {
    earth,
    ladder,
    bough_from_trunk,
    bough_to_trunk,
    vine,
    bridge,
    cloud,
    snow,
    ice_steps,
    toadstools,
    lily_pads,
    paving,
    stone_steps,
    flagged_snow
};

/// A part of the map's trail that is made of one material.
struct Trail {
    std::vector<Point> points; ///< A plank, a rung or a step lies on each, half a width apart.
    float width = 24;
    Footing footing = Footing::bridge;

    friend bool operator==(const Trail&, const Trail&) = default;
};

/// Each kind of stone has its own badge or lightness as well as its own colour, for colour-blind
/// players.
enum class StoneKind : std::uint8_t { locked, open, solved, at_par, broken };

/// A level's place on the trail.
struct Stone {
    Point centre;
    float radius = 40;
    std::string number;
    StoneKind kind = StoneKind::open;
    bool lit = false; ///< True if it has the focus, or the pointer is over it.
    int price = 0;    ///< If this is above 0, a tag says that so many bananas open the level.

    friend bool operator==(const Stone&, const Stone&) = default;
};

/// A chapter's main trail earns its scene's hat, and its side trail earns the scene's keepsake.
enum class TrophyKind : std::uint8_t { hat, keepsake };

/// A hat or a keepsake on a round, glowing medal.
struct Trophy {
    Point centre;
    float radius = 40;
    Scene scene = Scene::forest;
    TrophyKind kind = TrophyKind::keepsake;
    bool is_earned = false;

    friend bool operator==(const Trophy&, const Trophy&) = default;
};

/// A thumbnail of a scene, with round corners.
struct ScenePicture {
    Rect box;
    Scene scene = Scene::forest;
    bool dimmed = false;
    bool framed = false; ///< The chosen scene has a yellow frame.

    friend bool operator==(const ScenePicture&, const ScenePicture&) = default;
};

struct Banana {
    Point centre;
    float size = 40;
    float angle = 0; ///< This is in radians, clockwise.

    friend bool operator==(const Banana&, const Banana&) = default;
};

/// The branch that the chimp sits on. Its top is level from `tip` to `root`, outside the window.
struct Branch {
    Point tip;
    Point root;
    float width = 24;

    friend bool operator==(const Branch&, const Branch&) = default;
};

/// A pale, pointing hand that shows a drag.
struct GhostHand {
    Point fingertip;
    float size = 60;
    float pressure = 0; ///< This is 0 when it hovers, and 1 when it presses.
    float opacity = 1;

    friend bool operator==(const GhostHand&, const GhostHand&) = default;
};

} // namespace chimp::ui
