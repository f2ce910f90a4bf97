#pragma once

#include "board/gesture.hpp"
#include "kit/board_controller.hpp"

namespace chimp::ui {

/// What the player hears while holding a ball, and what the chimp says when it will not go on.
class HoldFeedback {
public:
    HoldFeedback(const Environment& env, Cues& cues) : env_(env), cues_(cues) {}

    void follow(const std::optional<Gesture>& gesture, const Board& board,
                const Position& position);

    /// The ball was let go with the pointer beyond it, and no push made.
    void let_go(Ball ball, Shove shove, const Board& board, const Position& position);

    /// It outlasts the hold, so that it can be read, until hush() or the next hold.
    const Speech& remark() const { return remark_; }
    void hush() { remark_ = {}; }

private:
    const Environment& env_;
    Cues& cues_;
    std::optional<Cell> rest_;
    bool pressing_ = false;
    Speech remark_;
};

} // namespace chimp::ui
