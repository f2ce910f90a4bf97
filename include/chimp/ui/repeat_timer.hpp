#pragma once

#include "chimp/ui/view.hpp"

namespace chimp::ui {

/// Times the auto-repeat of a held button. A default-constructed timer is never due.
class RepeatTimer {
public:
    RepeatTimer() = default;
    explicit RepeatTimer(Seconds pressed_at) : due_at_(pressed_at + initial_delay) {}

    Seconds due_at() const { return due_at_; }
    bool has_repeated() const { return has_repeated_; }

    /// Schedules the next repeat from `now`, so that a late one is not followed by a burst.
    void record_repeat(Seconds now) {
        due_at_ = now + repeat_interval;
        has_repeated_ = true;
    }

private:
    static constexpr Seconds initial_delay = 0.4;
    static constexpr Seconds repeat_interval = 0.11;

    Seconds due_at_ = never;
    bool has_repeated_ = false;
};

} // namespace chimp::ui
