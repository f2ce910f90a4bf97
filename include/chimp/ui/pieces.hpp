#pragma once

#include "chimp/rules/position.hpp"
#include "chimp/ui/geometry.hpp"

#include <variant>

// These are the items of a View that make up a board.

namespace chimp::ui {

/// These sizes are fractions of a cell's width.
inline constexpr float ball_radius = 0.38F;
inline constexpr float badge_offset = 0.31F; ///< From the centre to a corner badge, on each axis.
inline constexpr float tray_rim = 0.17F;

/// Where a board lies in the window.
struct Grid {
    Point origin; ///< The top left corner of a1.
    float cell = 1;

    /// Converts board coordinates, in cells with the centre of a1 at (0, 0), to window coordinates.
    constexpr Point at(Point place) const { return origin + (place + Point{0.5F, 0.5F}) * cell; }

    constexpr Point centre(Cell which) const {
        return at({static_cast<float>(which.x()), static_cast<float>(which.y())});
    }

    constexpr Rect box(Cell which) const { return centred(centre(which), {cell, cell}); }

    /// Converts window coordinates to board coordinates, as the inverse of at().
    constexpr Point place(Point point) const {
        return (point - origin) * (1 / cell) - Point{0.5F, 0.5F};
    }

    friend constexpr bool operator==(const Grid&, const Grid&) = default;
};

/// One of Ball Sort's twenty colours, each with a mark of its own.
struct Tint {
    int index = 0;

    friend constexpr bool operator==(const Tint&, const Tint&) = default;
};

using Paint = std::variant<Colour, Tint>;

/// The tray with its floor, ice, walls, filters and rings.
struct Tray {
    Board board;
    Grid grid;
    bool is_shaped = false; ///< If true, walls that connect to the outside are not drawn.

    friend bool operator==(const Tray&, const Tray&) = default;
};

/// One cell by itself, as in a palette.
struct Swatch {
    Tile tile;
    Point centre;
    float cell = 1;

    friend bool operator==(const Swatch&, const Swatch&) = default;
};

/// A small picture of a level, balls and all, centred in its box.
struct Thumbnail {
    Puzzle puzzle;
    Rect box;
    bool dimmed = false;
    bool is_shaped = false;       ///< This means the same as Tray::is_shaped.
    bool has_ring_badges = false; ///< Only a large picture has room for them.

    friend bool operator==(const Thumbnail&, const Thumbnail&) = default;
};

struct SoftBall {
    Point centre;
    float radius = 1;
    Paint paint = Colour::red;
    Point stretch{1, 1};           ///< The x and y scale of the ball and its marks.
    float lift = 0;                ///< How high it is held, from 0 to 1, which moves its shadow.
    Colour pulsing = Colour::none; ///< The marks of these primaries swell by `pulse`, from 0 to 1.
    float pulse = 0;

    friend bool operator==(const SoftBall&, const SoftBall&) = default;
};

/// The bridge of mixed colour that grows between two balls as they are pushed together.
struct Neck {
    Point centre;
    float radius = 1; ///< The radius of the two balls.
    Colour colour = Colour::green;
    bool horizontal = true; ///< True if the balls lie to its left and right.
    float growth = 0;       ///< This goes from 0 to 1, when the balls merge.

    friend bool operator==(const Neck&, const Neck&) = default;
};

/// A line that a ball may travel.
struct Rail {
    Point from;
    Point to;
    float cell = 1;
    Colour colour = Colour::red;
    Point bow; ///< How far its middle is pulled aside.
    bool faint = false;
    bool dotted = false; ///< True if the ball must turn at its home to use it.

    friend bool operator==(const Rail&, const Rail&) = default;
};

enum class MarkerKind : std::uint8_t {
    home,        ///< A ball's home dot.
    stop,        ///< A cell where the chosen ball may stop. Unlike a home dot, it is hollow.
    push,        ///< A badge with an arrow that shows the colour that a push would make.
    filled_ring, ///< The glow under a ball that is in a ring of its own colour.
    ring_badge,  ///< A tag with the marks of a ring that a wrong ball covers.
    arrow,       ///< A hint's arrowhead.
    tick,        ///< A small badge for the corner of a filled ring.
};

struct Marker {
    MarkerKind kind = MarkerKind::stop;
    Point centre;
    float cell = 1;
    Colour colour = Colour::red;
    Direction way = Direction::right;
    float swell = 0;            ///< From 0 to 1. It grows when hovered or newly made.
    Colour ring = Colour::none; ///< The colour of the ring that a stop is in, if any.
    bool faint = false;         ///< True for a stop or a push that needs a turn at home.

    friend bool operator==(const Marker&, const Marker&) = default;
};

/// Each kind of highlight has its own shape as well as its own colour, for colour-blind players.
enum class HighlightKind : std::uint8_t { focus, hint, trouble, useless };

/// A frame around a cell or a tube.
struct Highlight {
    Rect box;
    HighlightKind kind = HighlightKind::focus;

    friend bool operator==(const Highlight&, const Highlight&) = default;
};

/// A droplet, or with `confetti` a scrap of paper turned by `angle` radians.
struct Particle {
    Point centre;
    float radius = 1;
    Paint paint = Colour::red;
    float opacity = 1;
    bool confetti = false;
    float angle = 0;

    friend bool operator==(const Particle&, const Particle&) = default;
};

/// A Ball Sort tube, open at the top and round at the bottom. It is drawn behind its balls.
struct TubeGlass {
    Rect box;
    bool lit = false; ///< True if it is chosen, or can take the chosen balls.
    float full = 0;   ///< This rises from 0 to 1 when the tube fills with `tint`.
    Tint tint;

    friend bool operator==(const TubeGlass&, const TubeGlass&) = default;
};

} // namespace chimp::ui
