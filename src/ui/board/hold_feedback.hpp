#pragma once

#include "board/gesture.hpp"
#include "kit/board_controller.hpp"

namespace chimp::ui {

/// Plays the sounds of a held ball, and chooses what the chimp says when the ball is blocked.
class HoldFeedback {
public:
    HoldFeedback(const Environment& env, Cues& cues) : env_(env), cues_(cues) {}

    void update(const std::optional<Gesture>& gesture, const Board& board,
                const Position& position);

    /// Explains why nothing happened when the ball was let go with the pointer on an obstacle.
    void let_go(Ball ball, Overshoot overshoot, const Board& board, const Position& position);

    /// The remark stays until it is cleared or the next hold begins, so that it can be read.
    const Speech& remark() const { return remark_; }
    void clear_remark() { remark_ = {}; }

private:
    const Environment& env_;
    Cues& cues_;
    std::optional<Cell> rest_;
    bool pressing_ = false;
    Speech remark_;
};

} // namespace chimp::ui
