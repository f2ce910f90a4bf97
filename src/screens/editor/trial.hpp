#pragma once

#include "context.hpp"

#include "chimp/files/level.hpp"

namespace chimp::screens {

/// Plays the draft, and comes back from playing it.
inline constexpr const char* trial_key = "P";

/// False if the player has bound the key to something else.
bool is_trial_key(const KeyPress& press, const Context& context);

/// The draft being played, with nothing saved. It must have no flaws.
std::shared_ptr<Screen> make_trial(Context& context, const files::Level& level);

} // namespace chimp::screens
