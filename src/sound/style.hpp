#pragma once

#include "chimp/ui/scene.hpp"

#include <array>
#include <string_view>

namespace chimp::sound {

/// An overtone is one of the sine waves that add up to a note of the music.
struct Overtone {
    double ratio = 1; ///< The frequency, as a multiple of the note's.
    double level = 0;
    double decay_time = 1; ///< The time in seconds in which the level falls by 40 dB.
};

/// A patch defines the sound of one instrument of the music.
struct Patch {
    std::array<Overtone, 4> overtones; ///< The first one must decay the slowest.
    double attack = 0;                 ///< The time in seconds to fade in.
    double release = 0;                ///< The time in seconds to fade out.
};

/// A chord lists its four pitches from the bass up.
using Chord = std::array<int, 4>;

inline constexpr std::size_t bars_in_theme = 4;

struct Theme {
    /// The tune has a note's letter or a dot for each half beat, and `|` between bars. Capitals are
    /// in the octave from middle C, and small letters are in the octave above.
    std::string_view tune;
    std::array<Chord, bars_in_theme> chords;
};

/// Each background sound has a level from 0 to about 1.
struct Ambience {
    double wind = 0;
    double water = 0;
    double crickets = 0;
};

/// A style holds everything that differs between the music of one scene and another.
struct Style {
    double tempo = 60; ///< The number of beats in a minute.
    Theme question;    ///< The opening theme, which ends unresolved.
    Theme answer;      ///< The answer starts like the question, and ends on the tonic chord.
    Theme contrast;
    int octaves_up = 0;   ///< The number of octaves by which the tunes are transposed.
    Patch mallet;         ///< The struck instrument that plays the tune.
    Patch pad;            ///< The sustained instrument that plays the chords.
    double echo_gain = 0; ///< The gain of the first echo of a mallet note.
    Ambience ambience;

    double beat_seconds() const { return 60 / tempo; }
};

const Style& style_of(ui::Scene scene);

} // namespace chimp::sound
