#pragma once

#include "kit/page.hpp"

// The chimp blinks, fidgets and falls asleep by the clock alone, so a screen keeps no state for it.

namespace chimp::ui {

/// What a screen knows about the chimp's recent past.
struct ChimpTimes {
    Antic antic = Antic::none; ///< His reaction to something, which comes before any fidget.
    Seconds antic_began = -never;

    /// Between these two times he starts no fidget, except to shift his weight.
    Seconds busy_from = -never;
    Seconds busy_until = -never;

    Seconds left_alone_at = never; ///< He dozes about a minute after this.
};

/// He fidgets and dozes only in these moods.
constexpr bool is_at_ease(Mood mood) {
    return mood == Mood::calm || mood == Mood::thinking || mood == Mood::pleased;
}

Seconds duration(Antic antic);

/// Returns the time at which a chimp who was left alone has finished yawning, and dozes.
Seconds dozes_at(Seconds left_alone_at);

/// Adds the chimp in the player's hat, with whatever he is doing now. Reduced motion stills him.
void add_chimp(Page& page, Chimp chimp, const ChimpTimes& times = {});

/// Adds the chimp, who hops for a while from the time `cheered`.
void add_chimp(Page& page, const Chimp& chimp, Seconds cheered);

} // namespace chimp::ui
