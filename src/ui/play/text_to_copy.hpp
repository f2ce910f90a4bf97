#pragma once

#include "chimp/modes/colour_words.hpp"
#include "chimp/modes/destination.hpp"
#include "chimp/session/level_game.hpp"
#include "chimp/session/session.hpp"
#include "chimp/session/sort_game.hpp"
#include "chimp/sort/tints.hpp"

namespace chimp::ui {

inline std::string text_to_copy(const modes::Round& round,
                                const session::LevelAttempt& /*attempt*/) {
    return round.bookmark.board;
}

/// In Ball Sort the present position is copied, so that it can be pasted into Solve my board.
inline std::string text_to_copy(const modes::Round& round,
                                const session::Attempt<session::SortGame>& attempt) {
    const bool has_named_colours =
        name(attempt.position(0)) != round.bookmark.board ||
        std::ranges::any_of(modes::in_english(round.bookmark.colours),
                            [](const auto& label) { return sort::tint_named(label).has_value(); });
    return name(attempt.position(), has_named_colours ? sort::tint_names() : sort::Labels{});
}

} // namespace chimp::ui
