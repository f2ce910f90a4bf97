#pragma once

#include "chimp/modes/mode.hpp"

#include <set>

// Each game's board of the day. Once dealt it is kept, so a later dealer changes nothing.

namespace chimp::modes {

Destination daily_round(const Profile& profile, GameKind game, deal::Date date);

/// Ball Sort's is dealt in milliseconds, so it is never pending.
Round sort_daily_round(const Profile& profile, deal::Date date);

/// That day's board as a save knows it; empty if the player has not opened it.
std::string daily_board(const files::Progress& progress, GameKind game, deal::Date date);

std::set<deal::Date> solved_days(const files::Progress& progress, GameKind game);

/// The solved days in a row up to today, or up to yesterday while today's is still to be solved.
/// A day counts whenever it was solved, so catching up mends a streak.
int streak(const std::set<deal::Date>& solved, deal::Date today);

/// The streak of the game whose Daily the bookmark is. 0 for any other board.
int streak_with(const Profile& profile, const files::Bookmark& bookmark);

int longest_streak(const std::set<deal::Date>& solved);

/// "March".
std::string month_and_year(const i18n::Translator& tr, std::chrono::year_month month);

/// "14 March".
std::string day_and_month(const i18n::Translator& tr, deal::Date date);

} // namespace chimp::modes
