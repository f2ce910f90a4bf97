#pragma once

#include "kit/screen.hpp"

#include "chimp/files/progress.hpp"
#include "chimp/session/job.hpp"

// Solve my board, for a Ball Sort board that the player is stuck on somewhere else.

namespace chimp::ui {

/// Paints or pastes the board, which the save keeps, and solves it once it adds up.
std::unique_ptr<Screen> make_tube_painter(Host host, files::Progress& progress,
                                          const session::Wake& wake);

/// Shows a pasted board as it was read, and hands it to the painter if the player agrees.
std::unique_ptr<Screen> make_board_check(Host host, const CheckTubes& pasted);

/// Steps forwards and back through an answer.
std::unique_ptr<Screen> make_pour_stepper(Host host, const FollowPours& answer);

} // namespace chimp::ui
