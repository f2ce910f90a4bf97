#pragma once

#include "chimp/ui/landmarks.hpp"
#include "chimp/ui/world.hpp"

namespace chimp::ui {

/// A part of a route that is made of one material. It begins where the leg before it ends, and
/// curves past each of its spots to the last.
struct RouteLeg {
    Footing footing = Footing::bridge;
    std::vector<SceneSpot> spots;
};

/// The way through a scene. It comes in from the left of the window, and the page's last stone lies
/// at the end of its legs.
struct TrailRoute {
    SceneSpot entrance;
    std::vector<RouteLeg> legs;
    RouteLeg onward; ///< This leads out of the window, if there is another page.

    /// The side trail leaves the main one near its first spot, and the keepsake lies at its last.
    RouteLeg side;
};

TrailRoute route_through(Scene scene);

/// Returns the route with a detour, for a narrow window that has too little room for its stones.
TrailRoute longer_route_through(Scene scene);

} // namespace chimp::ui
