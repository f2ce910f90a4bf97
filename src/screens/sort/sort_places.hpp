#pragma once

#include "context.hpp"

#include "chimp/deal/date.hpp"
#include "chimp/sort/board.hpp"

// From Ball Sort's ladder, Daily and free play to the screens that play them.

namespace chimp::screens {

/// The lowest rung that is not yet won.
int next_rung(const Context& context);

/// The board of each is readable, and is the one that the player was dealt before, if they were.
files::Place rung_place(const Context& context, int rung);
files::Place sort_daily_place(const Context& context, deal::Date date);

std::shared_ptr<Screen> make_sort_calendar(Context& context);
std::shared_ptr<Screen> make_free_sort(Context& context, sort::Size size);

/// Plays the board that the place holds. Nothing if a damaged save has left it unreadable.
std::shared_ptr<Screen> make_sort_board(Context& context, const files::Place& place);

/// "6 colours".
std::string colours_text(sort::Size size);

} // namespace chimp::screens
