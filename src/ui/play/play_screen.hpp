#pragma once

#include "kit/screen.hpp"

#include "chimp/modes/mode.hpp"
#include "chimp/session/job.hpp"

namespace chimp::ui {

/// Makes the screen on which either game is played: a board with counters, the chimp and buttons.
std::unique_ptr<Screen> make_play_screen(Host host, const modes::Profile& profile,
                                         files::Progress& progress, const session::Wake& wake,
                                         const modes::Round& round);

} // namespace chimp::ui
