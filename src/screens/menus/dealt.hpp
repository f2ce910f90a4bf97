#pragma once

#include "context.hpp"

#include "chimp/deal/difficulty.hpp"

// The Daily and Endless, whose levels are dealt on the spot and then kept in the save.

namespace chimp::screens {

/// "Hard".
std::string caption(deal::Difficulty difficulty);

std::shared_ptr<Screen> make_daily_calendar(Context& context);

/// The last level of this difficulty that was dealt, if it is not yet won.
std::optional<files::Place> unfinished_endless_level(const Context& context,
                                                     deal::Difficulty difficulty);

/// Waits for the deal, and then gives way to the level. Leaving it cancels the deal.
std::shared_ptr<Screen> make_new_endless_level(Context& context, deal::Difficulty difficulty);

} // namespace chimp::screens
