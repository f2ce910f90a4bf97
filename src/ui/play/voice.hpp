#pragma once

#include "kit/board_controller.hpp"

namespace chimp::ui {

/// How the chimp takes the state of play.
struct Reaction {
    Mood mood = Mood::calm;
    Speech speech;
};

/// What the chimp knows besides the session.
struct Occasion {
    Speech remark; ///< The board's own, or the teacher's.
    Speech hint;   ///< The written one. It was asked for, so it comes first.
    std::string tip;
    std::optional<files::Result> best; ///< The player's best win on this board.
    int streak = 0;                    ///< Of Dailies, if this is one.
    bool is_top_banana = false;
    bool is_trial = false; ///< No banana is at stake.
};

template <class Game>
Reaction reaction_to(const session::Session<Game>& session, const session::Standing& standing,
                     const Environment& env, const Occasion& occasion);

} // namespace chimp::ui
