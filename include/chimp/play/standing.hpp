#pragma once

#include "chimp/deal/date.hpp"
#include "chimp/play/progress.hpp"

#include <set>
#include <string>
#include <vector>

// How the player stands: which levels are open, and how long a streak is.

namespace chimp::play {

/// So that one hard level never stops the game.
inline constexpr int open_at_a_time = 3;

/// For each level of a pack, given which are solved: may it be played?
std::vector<bool> open_levels(const std::vector<bool>& solved);

/// The best win on the board that a series has under this key.
std::optional<files::Result> series_result(const Progress& progress, const files::Series& series,
                                           const std::string& key);

/// The days whose Daily is solved. `daily` says which game's.
std::set<deal::Date> solved_days(const Progress& progress, files::Mode daily);

/// The solved days in a row up to today, or up to yesterday while today's is still to be solved.
/// A day counts whenever it was solved, so catching up mends a streak.
int streak(const std::set<deal::Date>& solved, deal::Date today);

int longest_streak(const std::set<deal::Date>& solved);

} // namespace chimp::play
