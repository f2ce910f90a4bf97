#pragma once

#include "chimp/deal/difficulty.hpp"
#include "chimp/modes/mode.hpp"

// Endless deals levels on demand, numbered from 1 in each difficulty, and the save keeps them.

namespace chimp::modes {

/// Returns how many primary colours the player has chosen for new levels.
int endless_primaries(const Profile& profile);

/// Returns a text such as "Endless, hard".
std::string endless_title(const i18n::Translator& tr, deal::Difficulty difficulty);

Destination new_endless_round(const Profile& profile, deal::Difficulty difficulty);

/// Returns the last level that was dealt at this difficulty, if it is not yet won.
std::optional<Destination> unfinished_endless_round(const Profile& profile,
                                                    deal::Difficulty difficulty);

/// Returns the result on every level that was dealt at this difficulty, oldest first.
Results endless_results(const Profile& profile, deal::Difficulty difficulty);

int endless_wins(const Profile& profile, deal::Difficulty difficulty);

} // namespace chimp::modes
