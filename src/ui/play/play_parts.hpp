#pragma once

#include "kit/page.hpp"
#include "play/play_layout.hpp"
#include "play/voice.hpp"

// These functions add the counters, the chimp and the buttons around the board of either game.

namespace chimp::ui {

/// Adds Moves, Par, and either Fewest or the player's best. Fewest swells briefly at time `rose`.
void add_counters(Page& page, const PlayLayout& layout, const session::AttemptStatus& status,
                  bool is_fewest_shown, const std::optional<files::Result>& best, Seconds rose);

/// The chimp looks at the point `action`, and hops for a while from the time `cheered`.
void add_chimp_and_bubble(Page& page, const PlayLayout& layout, const Reaction& reaction,
                          bool can_undo, std::optional<Point> action, Seconds cheered);

void add_earned_banana(Page& page, const PlayLayout& layout, Seconds cheered, bool is_giant);

/// Adds Undo, Redo, Restart and Hint.
void add_play_buttons(Page& page, const PlayLayout& layout, const session::AttemptStatus& status,
                      bool hint_costs);

void add_win_buttons(Page& page, const PlayLayout& layout, const session::AttemptStatus& status,
                     bool can_review, i18n::Message next_button,
                     const HandlerOf<session::Playback>& play_back, Handler go_on);

void add_playback_buttons(Page& page, const PlayLayout& layout, bool paused, Handler pause);

} // namespace chimp::ui
