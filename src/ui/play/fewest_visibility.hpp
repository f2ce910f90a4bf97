#pragma once

#include "chimp/modes/destination.hpp"
#include "chimp/session/session.hpp"

// Fewest grades every move, so a player who sees it can solve a level by trying each move in turn.
// By default it therefore stays hidden until the level is solved.

namespace chimp::ui {

inline bool shows_fewest(const files::Settings& settings, const modes::Round& round,
                         bool is_solved) {
    const bool is_exempt = std::holds_alternative<sort::TubeBoard>(round.board) ||
                           round.is_test_play() ||
                           round.milestone() == modes::Milestone::first_levels ||
                           round.milestone() == modes::Milestone::first_chapter;
    return !settings.hide_fewest && (!settings.fewest_once_solved || is_solved || is_exempt);
}

/// Returns the status as if no move had been wasted, so that nothing made from it can give one
/// away. A dead end is kept only if the player is told of it anyway.
inline session::AttemptStatus without_fewest(session::AttemptStatus status,
                                             const files::Settings& settings) {
    if (!(status.now.lost && settings.dead_end_warnings)) {
        status.now = status.start;
    }
    return status;
}

} // namespace chimp::ui
