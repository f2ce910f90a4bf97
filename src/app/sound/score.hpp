#pragma once

#include "chimp/screens/effect.hpp"
#include "sound/synth.hpp"

namespace chimp::app {

/// What a sound is made of. Every note is in C major pentatonic, so any two sounds agree. Red is
/// C, yellow E and blue G; a mix is its notes together, and mud is a thud.
Phrase phrase_for(const screens::Sound& sound);

} // namespace chimp::app
