#pragma once

#include "kit/board_controller.hpp"

namespace chimp::ui {

/// The chimp's face and words at one moment of play.
struct Reaction {
    Mood mood = Mood::calm;
    Speech speech;
    Antic cheer = Antic::none;
};

/// The facts from outside the session that affect what the chimp says.
struct ChimpContext {
    Speech remark; ///< This comes from the board or from the Teacher.
    Speech hint;   ///< The level's written hint, which overrides any other speech.
    std::string tip;
    std::string board_code;
    std::optional<files::Result> best; ///< The player's best win on this board.
    int streak = 0;                    ///< The Daily streak, or 0 if this is not a Daily.
    bool is_in_pack = false;           ///< Only a pack, such as the campaign, counts its bananas.
    bool is_banana_new = false;        ///< This board had no banana before this attempt.
    bool is_top_banana = false;
    bool is_test_play = false;
    bool is_newcomer = false; ///< The player may not know the rules.
};

template <class Game>
Reaction reaction_to(const session::Session<Game>& session, const session::AttemptStatus& status,
                     const Environment& env, const ChimpContext& context);

} // namespace chimp::ui
