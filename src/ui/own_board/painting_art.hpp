#pragma once

#include "own_board/painting.hpp"
#include "tubes/rack.hpp"

// Where the places of a painting are on the screen, and how they look.

namespace chimp::ui {

struct TubePlace {
    int tube = 0;
    int height = 0;
};

/// The place that a press at this point paints. Over or under the glass, it is the next_place().
std::optional<TubePlace> place_pressed(const Rack& rack, const Painting& painting, Point at,
                                       TubeBrush brush);

/// The places that a drag passes through. It must go well into one, so a shaky tap paints no more.
std::vector<TubePlace> places_crossed(const Rack& rack, const Painting& painting, Point from,
                                      Point to);

/// The tubes with their balls, and a dot for each empty place.
void add_painting(View& view, const Rack& rack, const Painting& painting);

} // namespace chimp::ui
