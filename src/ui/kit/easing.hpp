#pragma once

#include "kit/environment.hpp"

#include <numbers>

namespace chimp::ui {

/// Returns how far an animation has come, from 0 to 1, and asks for more frames while it runs. With
/// reduced motion it is over at once.
inline float animation_progress(View& view, const Environment& env, Seconds began, Seconds lasts) {
    if (env.settings.reduced_motion || env.now >= began + lasts) {
        return 1;
    }
    view.wake_at(std::max(began, env.now));
    return static_cast<float>(std::max(0.0, (env.now - began) / lasts));
}

/// This cubic curve starts fast and slows to rest.
constexpr float ease_out(float part) {
    return 1 - (1 - part) * (1 - part) * (1 - part);
}

/// This curve starts and ends slowly.
constexpr float smoothstep(float part) {
    return part * part * (3 - 2 * part);
}

/// Returns the x and y scale of a ball that springs back from a squash, as `part` goes from 0 to 1.
inline Point wobble(float part, bool horizontal, float strength) {
    constexpr float swings = 5;
    const float fading = (1 - part) * (1 - part);
    const float along = 1 - strength * fading * std::cos(part * swings * std::numbers::pi_v<float>);
    return horizontal ? Point{along, 2 - along} : Point{2 - along, along};
}

} // namespace chimp::ui
