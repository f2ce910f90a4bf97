#include "tune.hpp"

#include "pitches.hpp"

#include <algorithm>

namespace chimp::sound {
namespace {

constexpr std::string_view scale_letters = "CDEGAcdega";
constexpr std::array scale_pitches{c4, d4, e4, g4, a4, c5, d5, e5, g5, a5};
constexpr int scale_size = 5;

/// Converts a pitch to a scale step, which numbers only the notes of the pentatonic scale.
int pitch_to_step(int pitch) {
    const auto degree =
        std::ranges::find(scale_pitches, c4 + pitch % octave) - scale_pitches.begin();
    return pitch / octave * scale_size + static_cast<int>(degree);
}

int step_to_pitch(int step) {
    return step / scale_size * octave + scale_pitches[step % scale_size] - c4;
}

bool is_note(int pitch) {
    return pitch != Bar::no_note;
}

/// The bar must have a note, as every written bar does.
int first_pitch(const Bar& bar) {
    return *std::ranges::find_if(bar.pitches, is_note);
}

template <class Function>
Bar map_steps(Bar bar, Function function) {
    for (int& pitch : bar.slots()) {
        if (is_note(pitch)) {
            pitch = step_to_pitch(function(pitch_to_step(pitch)));
        }
    }
    return bar;
}

/// Turns the bar's melody upside down about its first note.
Bar inverted(const Bar& bar) {
    const int axis = pitch_to_step(first_pitch(bar));
    return map_steps(bar, [axis](int step) { return 2 * axis - step; });
}

/// Moves the bar along the scale, so that it starts on the next note of the chord.
Bar transposed(const Bar& bar, int direction, const Chord& chord) {
    const int first = first_pitch(bar);
    const int steps = pitch_to_step(next_in_chord(first, direction, chord)) - pitch_to_step(first);
    return map_steps(bar, [steps](int step) { return step + steps; });
}

/// Moves every note half a beat later, unless that would push one out of the bar.
Bar delayed(Bar bar) {
    const std::span<int> slots = bar.slots();
    if (!is_note(slots.back())) {
        std::rotate(slots.begin(), slots.end() - 1, slots.end());
    }
    return bar;
}

/// Removes every second note.
Bar thinned(Bar bar) {
    int count = 0;
    for (int& pitch : bar.slots()) {
        if (is_note(pitch) && ++count % 2 == 0) {
            pitch = Bar::no_note;
        }
    }
    return bar;
}

/// Adds a note that leads into the last one: from below after a leap upwards, or else from above.
Bar ornamented(Bar bar) {
    std::size_t last = 0;
    int before = first_pitch(bar);
    for (std::size_t slot = 1; slot < bar.half_beats; ++slot) {
        if (is_note(bar.pitches[slot])) {
            before = is_note(bar.pitches[last]) ? bar.pitches[last] : before;
            last = slot;
        }
    }
    if (last > 0 && !is_note(bar.pitches[last - 1])) {
        const int goal = pitch_to_step(bar.pitches[last]);
        bar.pitches[last - 1] = step_to_pitch(goal + (pitch_to_step(before) < goal - 1 ? -1 : 1));
    }
    return bar;
}

Bar random_variation(const Bar& bar, const Chord& chord, SeededRandom& random) {
    switch (random.index_below(6)) {
    case 0:
        return inverted(bar);
    case 1:
        return transposed(bar, 1, chord);
    case 2:
        return transposed(bar, -1, chord);
    case 3:
        return delayed(bar);
    case 4:
        return thinned(bar);
    default:
        return ornamented(bar);
    }
}

/// A lower note would be masked by the pad, and a higher one would be shrill.
bool is_in_range(const Bar& bar) {
    return std::ranges::all_of(
        bar.pitches, [](int pitch) { return !is_note(pitch) || (pitch >= g4 && pitch <= g6); });
}

} // namespace

Bar parse_bar(const Theme& theme, std::size_t number, int octaves_up) {
    Bar bar{.half_beats = theme.tune.find('|')};
    const std::size_t start = number * (bar.half_beats + 1);
    for (std::size_t slot = 0; slot < bar.half_beats; ++slot) {
        if (const char letter = theme.tune[start + slot]; letter != '.') {
            bar.pitches[slot] = scale_pitches[scale_letters.find(letter)] + octaves_up * octave;
        }
    }
    return bar;
}

Bar varied(const Bar& bar, const Chord& chord, SeededRandom& random) {
    const Bar changed = random_variation(bar, chord, random);
    return is_in_range(changed) ? changed : bar;
}

Bar broken_chord(Bar bar, const Chord& chord, SeededRandom& random) {
    const int direction = first_pitch(bar) >= e5 ? -1 : 1;
    int pitch = first_pitch(bar) - direction;
    bar.pitches = {};
    std::size_t slot = 1 + random.index_below(2);
    for (std::size_t left = 2 + random.index_below(2); left > 0 && slot < bar.half_beats; --left) {
        pitch = next_in_chord(pitch, direction, chord);
        bar.pitches[slot] = pitch;
        slot += 1 + random.index_below(2);
    }
    return bar;
}

int next_in_chord(int pitch, int direction, const Chord& chord) {
    const auto has_same_pitch_class = [&pitch](int other) {
        return other % octave == pitch % octave;
    };
    do {
        pitch += direction;
    } while (std::ranges::none_of(chord, has_same_pitch_class) ||
             std::ranges::none_of(scale_pitches, has_same_pitch_class));
    return pitch;
}

} // namespace chimp::sound
