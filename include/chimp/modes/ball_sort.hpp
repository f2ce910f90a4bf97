#pragma once

#include "chimp/deal/sort.hpp"
#include "chimp/modes/mode.hpp"
#include "chimp/sort/text.hpp"

// Ball Sort has a ladder of numbered levels, and free play at any size or on one's own board.

namespace chimp::modes {

/// Gives the round the board that the save has for it, or else deals one by `order`. With two
/// spares dealing takes no more than a few milliseconds.
Round with_series_tubes(const Profile& profile, Round round, deal::SortRequest order);

/// Returns the number of the lowest level of the ladder that is not yet won.
int next_ladder_level(const Profile& profile);
Round ladder_round(const Profile& profile, int number);

/// Returns the result on every level of the ladder that the player has opened, lowest first.
Results ladder_results(const Profile& profile);

/// The size must pass deal::is_dealable().
Destination free_sort_round(const Profile& profile, sort::BoardSize size);

/// The save knows the colours by their letters, but each is drawn in the tint that its label names.
Round pasted_sort_round(const sort::TubeBoard& board, const sort::Labels& labels = {});

/// The board must add up. Its colours may be any of the tints.
Round painted_sort_round(const sort::TubeBoard& board);

} // namespace chimp::modes
