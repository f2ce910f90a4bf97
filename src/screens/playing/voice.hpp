#pragma once

#include "playing/session.hpp"

namespace chimp::screens {

/// How the chimp takes the state of play.
struct Reaction {
    Mood mood = Mood::calm;
    Speech speech;
};

Reaction reaction_to(const Session& session, const Context& context);

} // namespace chimp::screens
