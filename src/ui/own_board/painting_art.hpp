#pragma once

#include "own_board/painting.hpp"
#include "tubes/rack.hpp"

#include "chimp/ui/view.hpp"

namespace chimp::ui {

/// Returns the place that a press paints. A press above or below a tube paints its next_place().
std::optional<TubePlace> place_pressed(const Rack& rack, const Painting& painting, Point at,
                                       OptionalTint brush);

/// Returns the places that a drag goes well into. Edges do not count, so a shaky tap paints once.
std::vector<TubePlace> places_crossed(const Rack& rack, const Painting& painting, Point from,
                                      Point to);

/// Adds the tubes with their balls, and a dot for each empty place.
void add_painting(View& view, const Rack& rack, const Painting& painting);

} // namespace chimp::ui
