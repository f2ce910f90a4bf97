#pragma once

#include "chimp/solve/technique.hpp"
#include "unpacked.hpp"

// These functions repeat the logic of uses() for packed moves, so that a search can ban a technique
// quickly. Property tests check that the two agree.

namespace chimp::solve {

/// Returns a bit mask of the places on the line where ending a roll would use the technique.
unsigned rolls_using(Technique technique, const Unpacked& position, const BallLine& line);

bool push_uses(Technique technique, PackedMove push);

/// Returns a bit mask of the places where a roll may end, which can include the ball's own place.
inline unsigned allowed_stops(std::optional<Technique> banned, const Unpacked& position,
                              const BallLine& line) {
    return line.stops & ~(banned ? rolls_using(*banned, position, line) : 0);
}

inline unsigned allowed_rolls(std::optional<Technique> banned, const Unpacked& position,
                              const BallLine& line) {
    return allowed_stops(banned, position, line) & ~line.own;
}

inline bool allows(std::optional<Technique> banned, PackedMove push) {
    return !banned || !push_uses(*banned, push);
}

} // namespace chimp::solve
