#pragma once

#include "kit/notices.hpp"

#include "chimp/ui/effect.hpp"

namespace chimp::ui {

/// Collects the sounds and notices that any part of a screen wants the player to get.
struct Cues {
    std::vector<Sound> sounds;
    Notices notices;

    void sound(Cue cue, Colour colour = Colour::none, int step = 0) {
        sounds.push_back({cue, colour, step});
    }
};

} // namespace chimp::ui
