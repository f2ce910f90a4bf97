#pragma once

#include "chimp/sound/synth.hpp"
#include "chimp/ui/effect.hpp"

namespace chimp::sound {

/// Returns the notes of a sound effect. All are in C major pentatonic, so no two effects clash. Red
/// is C, yellow is E and blue is G; a mix is its notes together, and mud is a thud.
Phrase phrase_for(const ui::Sound& sound);

} // namespace chimp::sound
