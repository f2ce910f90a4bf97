#pragma once

#include "chimp/deal/sort.hpp"
#include "chimp/modes/mode.hpp"
#include "chimp/sort/text.hpp"

// Ball Sort's ladder, and its free play at any size or on the player's own board.

namespace chimp::modes {

/// The round with the board that its series has kept, or else with the one that `order` deals.
/// With two spares that takes no more than a few milliseconds.
Round with_series_tubes(const Profile& profile, Round round, deal::SortOrder order);

/// The lowest rung that is not yet won.
int next_rung(const Profile& profile);
Round ladder_round(const Profile& profile, int rung);

/// The size must be dealable.
Destination free_sort_round(const Profile& profile, sort::Size size);

/// The save knows these by their letters, but each colour is drawn as its label says.
Round pasted_sort_round(const sort::Board& board, const sort::Labels& labels = {});

/// The board must add up. Its colours may be any of the tints.
Round painted_sort_round(const sort::Board& board);

} // namespace chimp::modes
