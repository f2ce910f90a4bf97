#pragma once

#include "chimp/deal/tools.hpp"
#include "searcher.hpp"

// These functions are shared by the editor's tools, to say why one leaves a draft as it was.

namespace chimp::deal {

/// Cancellation overrides the given reason, because a cancelled search looks like one too big.
inline ToolResult refused(const Puzzle& draft, Refusal refusal, const Searcher& searcher) {
    return {.puzzle = draft, .refusal = searcher.cancelled() ? Refusal::cancelled : refusal};
}

/// Returns why the draft is not a level yet, if it is not.
inline std::optional<Refusal> why_no_level(const Puzzle& draft) {
    if (draft.start.empty()) {
        return Refusal::no_balls;
    }
    if (draft.board.rings().empty()) {
        return Refusal::no_rings;
    }
    return is_won(draft.board, draft.start) ? std::optional(Refusal::already_won) : std::nullopt;
}

} // namespace chimp::deal
