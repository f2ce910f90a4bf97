#pragma once

#include "chimp/modes/mode.hpp"

#include <set>

// Each game has a board of the day. The save keeps it once it is dealt, so that a later version of
// the dealer cannot change a day that was played.

namespace chimp::modes {

Destination daily_round(const Profile& profile, GameKind game, deal::Date date);

/// Ball Sort's Daily is dealt in milliseconds, so it needs no PendingRound.
Round sort_daily_round(const Profile& profile, deal::Date date);

/// Returns that day's board as the save has it, which is empty if the player has not opened it.
std::string daily_board(const files::Progress& progress, GameKind game, deal::Date date);

std::set<deal::Date> solved_days(const files::Progress& progress, GameKind game);

/// Counts the solved days in a row up to today, or up to yesterday while today's is unsolved. A day
/// counts however late it was solved, so catching up mends a streak.
int streak(const std::set<deal::Date>& solved, deal::Date today);

/// Returns the player's streak if the bookmark is a Daily's, and otherwise 0.
int streak_with(const Profile& profile, const files::Bookmark& bookmark);

int longest_streak(const std::set<deal::Date>& solved);

/// Returns a text such as "March 2026".
std::string month_and_year(const i18n::Translator& tr, std::chrono::year_month month);

/// Returns a text such as "14 March".
std::string day_and_month(const i18n::Translator& tr, deal::Date date);

} // namespace chimp::modes
