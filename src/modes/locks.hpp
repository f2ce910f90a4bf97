#pragma once

#include "chimp/modes/pack_progress.hpp"

#include <span>

namespace chimp::modes {

/// Leaves a few unsolved levels open, so that one hard level never stops the player.
void lock_far_levels(std::span<PackLevel> levels);

/// Decides which levels of the main trail, the side trails and the finale are open. A level that
/// has been solved or begun always is.
void lock_campaign(PackProgress& pack);

} // namespace chimp::modes
