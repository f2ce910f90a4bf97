#pragma once

#include "playing/table.hpp"

#include "chimp/play/grip.hpp"

namespace chimp::screens {

/// What the player hears while holding a ball, and what the chimp says when it will not go on.
class Feedback {
public:
    explicit Feedback(Context& context) : context_(context) {}

    void follow(const std::optional<play::Grip>& grip, const Board& board,
                const Position& position);

    /// It outlasts the hold, so that it can be read, until hush() or the next hold.
    const Speech& remark() const { return remark_; }
    void hush() { remark_ = {}; }

private:
    Context& context_;
    std::optional<Cell> rest_;
    bool pressing_ = false;
    Speech remark_;
};

} // namespace chimp::screens
