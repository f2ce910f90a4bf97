#pragma once

#include "kit/screen.hpp"

#include "chimp/files/progress.hpp"
#include "chimp/session/job.hpp"

// These are the screens of "Solve my board", which solves a Ball Sort board from another game.

namespace chimp::ui {

/// This screen lets the player paint or paste a board, saves it, and solves it once it is valid.
std::unique_ptr<Screen> make_tube_painter(Host host, files::Progress& progress,
                                          const session::Wake& wake);

/// This screen shows how a pasted board was read, and passes it to the painter if it is right.
std::unique_ptr<Screen> make_board_check(Host host, const CheckTubes& pasted);

/// This screen steps forwards and back through the pours of an answer.
std::unique_ptr<Screen> make_pour_stepper(Host host, const FollowPours& answer);

} // namespace chimp::ui
