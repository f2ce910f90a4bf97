#pragma once

#include "chimp/screens/intent.hpp"
#include "chimp/screens/view.hpp"

#include <SDL.h>

#include <optional>

namespace chimp::app {

/// Makes a gamepad behave as a keyboard does: the stick presses the d-pad, and the button that
/// went down last repeats while it is held.
class PadButtons {
public:
    std::optional<screens::PadPress> read(const SDL_Event& event, screens::Seconds now);

    /// A repeat, if one is due.
    std::optional<screens::PadPress> repeat(screens::Seconds now);

    screens::Seconds repeats_at() const { return held_ ? repeats_at_ : screens::never; }

    /// For when the releases may never be reported.
    void let_go() { *this = {}; }

private:
    std::optional<screens::PadPress> press(screens::PadButton button, screens::Seconds now);
    std::optional<screens::PadPress> tilt(const SDL_ControllerAxisEvent& event,
                                          screens::Seconds now);

    std::optional<screens::PadButton> held_;
    screens::Seconds repeats_at_ = 0;
    screens::Point stick_;
    std::optional<screens::PadButton> stick_way_;
};

} // namespace chimp::app
