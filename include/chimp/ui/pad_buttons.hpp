#pragma once

#include "chimp/ui/intent.hpp"
#include "chimp/ui/repeat_timer.hpp"

#include <optional>

namespace chimp::ui {

/// Turns what a gamepad reports into presses. The left stick acts as the d-pad, and the button that
/// went down last repeats while it is held, as on a keyboard.
class PadButtons {
public:
    std::optional<PadPress> press(PadButton button, Seconds now);
    void release(PadButton button);

    /// Both coordinates are from -1 to 1.
    std::optional<PadPress> move_stick(Point stick, Seconds now);
    Point stick() const { return stick_; }

    /// Returns a repeated press of the held button, if one is due.
    std::optional<PadPress> repeat(Seconds now);

    Seconds repeats_at() const { return held_ ? timer_.due_at() : never; }

    /// Forgets what is held. Call it when the releases may never be reported.
    void release_all() { *this = {}; }

private:
    std::optional<PadButton> held_;
    RepeatTimer timer_;
    Point stick_;
    std::optional<PadButton> stick_direction_;
};

} // namespace chimp::ui
