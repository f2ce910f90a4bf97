#pragma once

#include <cstdint>
#include <vector>

namespace chimp::sound {

inline constexpr int sample_rate = 48'000;

/// All audio is mono.
using Samples = std::vector<std::int16_t>;

enum class Instrument : std::uint8_t {
    marimba,
    glass,
    drop,        ///< A note that slides up to its pitch, like a drop of water.
    wood,        ///< A dry knock.
    rubber,      ///< A slow swell that rises in pitch, like squeezed rubber.
    thud,        ///< A note that falls to its pitch, like a slack drum.
    hoot,        ///< The chimp's "oo".
    rising_hoot, ///< A hoot that rises throughout, like a question.
};

struct Note {
    Instrument instrument = Instrument::marimba;
    int pitch = 60;       ///< The MIDI note number; middle C is 60.
    double start = 0;     ///< The delay in seconds from the start of the phrase.
    double length = 0.3;  ///< The time in seconds until the note has died away.
    double amplitude = 1; ///< The level relative to the other notes of the phrase.
};

struct Phrase {
    double peak = 0; ///< The peak level to which the phrase is normalized, from 0 to 1.
    std::vector<Note> notes;
};

double hertz(int pitch);

/// Renders the phrase. Every note fades in and out, so that nothing clicks.
Samples synthesize(const Phrase& phrase);

} // namespace chimp::sound
