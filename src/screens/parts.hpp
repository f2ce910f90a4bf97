#pragma once

#include "screen.hpp"

// Parts that many screens share.

namespace chimp::screens {

/// The height of the strip that add_header() fills, at a scale of 1.
inline constexpr float header_height = 100;

/// In the top left corner. It should do what the back key does.
void add_back_button(Page& page, const Context& context, std::function<void()> press);

/// A back button that closes the screen, and a title that starts no further left than `left`.
void add_header(Page& page, Context& context, const std::string& title,
                const std::string& lead = "", float left = 0);

/// Adds the chimp with his life: he blinks now and then, and hops for a while after `cheered`.
void add_chimp(Page& page, const Context& context, Chimp chimp, Seconds cheered = -never);

/// Confetti that falls over the whole window for a few seconds after `thrown`.
void add_confetti(Page& page, const Context& context, Seconds thrown);

/// How far an animation has come, from 0 to 1. While it runs the view is kept moving; with reduced
/// motion it is over at once.
float progress_of(View& view, const Context& context, Seconds began, Seconds lasts);

/// Fast at first, and gently to rest.
constexpr float eased(float part) {
    return 1 - (1 - part) * (1 - part) * (1 - part);
}

/// The stretch of a ball that was squashed along one axis and shakes it off, as `part` goes to 1.
Point wobble(float part, bool horizontal, float strength);

} // namespace chimp::screens
