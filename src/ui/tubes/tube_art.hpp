#pragma once

#include "tubes/rack.hpp"

#include "chimp/ui/view.hpp"

namespace chimp::ui {

TubeGlass tube_glass(const Rack& rack, const sort::TubeBoard& board, int tube);
SoftBall resting_ball(const Rack& rack, const sort::TubeBoard& board, int tube, int height);

void add_tubes(View& view, const Rack& rack, const sort::TubeBoard& board);

/// Adds a number under each tube of a numbered rack, and highlights those in `marked`.
void add_tube_numbers(View& view, const Rack& rack, const std::vector<int>& marked = {});

/// Marks the tube that has the keyboard or pad focus.
void add_tube_focus(View& view, const Rack& rack, int tube);

/// These mark the tube to pour from and the tube to pour into, for a hint or an answer's step.
void add_pour_source(View& view, const Rack& rack, int tube);
void add_pour_target(View& view, const Rack& rack, int tube);

void add_tubes_picture(View& view, const sort::TubeBoard& board, Rect box, float largest_pitch);

} // namespace chimp::ui
