#pragma once

#include "seeded_random.hpp"
#include "style.hpp"

#include <array>
#include <span>

namespace chimp::sound {

/// A bar holds a pitch of C major pentatonic, or `no_note`, for each of its half beats.
struct Bar {
    static constexpr int no_note = 0;

    std::array<int, 12> pitches{};
    std::size_t half_beats = 0;

    std::span<int> slots() { return {pitches.data(), half_beats}; }
};

/// Parses one bar of the theme's tune. Bars are numbered from 0.
Bar parse_bar(const Theme& theme, std::size_t number, int octaves_up);

/// Returns the bar with one random change that leaves it recognisable and suits the chord.
Bar varied(const Bar& bar, const Chord& chord, SeededRandom& random);

/// Returns a bar of two or three chord notes that rise or fall from near the bar's first note.
Bar broken_chord(Bar bar, const Chord& chord, SeededRandom& random);

/// Returns the next pitch in both the scale and the chord. `direction` is 1 for up or -1 for down.
int next_in_chord(int pitch, int direction, const Chord& chord);

} // namespace chimp::sound
