#pragma once

#include "chimp/files/save.hpp"

// These functions say which parts of a save carry over when players are added, reset or moved.

namespace chimp::files {

/// Returns `settings` with the window, the volume, the language and the browsed folder of
/// `computer`. Those suit one computer rather than one player.
Settings on_computer(Settings settings, const Settings& computer);

/// Returns `settings` with the hat and the chimp's one-time remarks of `played`. Those record play
/// rather than a preference.
Settings with_history(Settings settings, const Settings& played);

/// Adds the other save's wins, attempts and dealt boards to `own`, and loses no win of either. The
/// other's settings and place are taken only if `own` has not been played.
Save merged(Save own, const Save& other);

} // namespace chimp::files
