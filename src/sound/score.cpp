#include "chimp/sound/score.hpp"

#include "pitches.hpp"

#include <algorithm>
#include <array>

namespace chimp::sound {
namespace {

using enum Instrument;
using Notes = std::vector<Note>;

Notes operator+(Notes first, const Notes& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// Returns a copy of `prototype` for each pitch, starting `gap` seconds after one another.
Notes note_run(Note prototype, double gap, std::initializer_list<int> pitches) {
    Notes notes;
    for (const int pitch : pitches) {
        prototype.pitch = pitch;
        notes.push_back(prototype);
        prototype.start += gap;
    }
    return notes;
}

/// Each primary's note is this many semitones from C. Red, yellow and blue make the triad, white is
/// a high D and black a low A. No two are a second or a tritone apart, so any mix is a chord.
constexpr std::array<int, primaries.size()> intervals{0, e4 - c4, g4 - c4, d5 - c4, a3 - c4};

/// Returns a colour's notes, relative to the prototype's pitch, which must be a C. A ball with no
/// colour, as in Ball Sort, gets the A below, and mud gets a thud in place of the triad.
Notes colour_notes(Colour colour, Note prototype) {
    if (colour == Colour::none) {
        return note_run(prototype, 0, {prototype.pitch + a4 - c5});
    }
    Notes notes;
    if (is_mud(colour)) {
        notes.push_back(
            {thud, g2, prototype.start, prototype.length * 0.6, prototype.amplitude * 1.5});
        colour = neutral_part(colour);
    }
    constexpr double strum = 0.008;
    for (std::size_t i = 0; i < primaries.size(); ++i) {
        if (holds(colour, primaries[i])) {
            notes = notes + note_run(prototype, 0, {prototype.pitch + intervals[i]});
            prototype.start += strum;
        }
    }
    return notes;
}

/// The pitch climbs the scale as a tube fills, like the note of a bottle.
int pitch_at_height(int height) {
    constexpr std::array scale{g4, a4, c5, d5, e5, g5};
    return scale[std::clamp(height, 0, static_cast<int>(scale.size()) - 1)];
}

Notes pop_notes(Colour colour) {
    const Note burst = is_mud(colour) ? Note{thud, c2, 0.05, 0.3} : Note{drop, c4, 0, 0.12};
    return Notes{burst} + colour_notes(colour, {marimba, c5, 0.025, 0.6, 0.8});
}

/// The fanfare starts late, so that the chime of the last ring is heard first.
Notes win_fanfare() {
    return note_run({marimba, 0, 0.14, 0.45, 0.8}, 0.085, {c5, e5, g5, a5}) +
           note_run({marimba, 0, 0.52, 1.0, 0.55}, 0.012, {c4, g4, e5, c6}) +
           note_run({glass, 0, 0.62, 0.8, 0.16}, 0.09, {e6, g6, c6 + octave});
}

Notes chapter_fanfare() {
    return note_run({marimba, 0, 0, 0.35, 0.7}, 0.09, {a4, c5, e5}) +
           note_run({marimba, 0, 0.36, 0.35, 0.8}, 0.09, {d5, g5, a5}) +
           Notes{{marimba, a3, 0, 0.5, 0.5}, {marimba, g3, 0.36, 0.5, 0.5}} +
           note_run({marimba, 0, 0.74, 1.1, 0.5}, 0.014, {c4, g4, e5, g5, c6}) +
           note_run({glass, 0, 0.9, 0.7, 0.15}, 0.1, {c6, e6, g6, c6 + octave});
}

/// The chimp pants three rising hoots with low breaths between, and ends on a longer, lower one.
Notes happy_hoots() {
    return note_run({hoot, 0, 0, 0.12, 0.8}, 0.17, {g4, a4, c5}) +
           note_run({hoot, 0, 0.1, 0.07, 0.25}, 0.17, {d4, e4}) + Notes{{hoot, a4, 0.53, 0.24}};
}

} // namespace

Phrase phrase_for(const ui::Sound& sound) {
    using ui::Cue;
    switch (sound.cue) {
    case Cue::pick_up:
        return {0.24, colour_notes(sound.colour, {marimba, c5, 0, 0.26})};
    case Cue::put_down:
        return {0.2, {{marimba, c4, 0, 0.13}, {wood, g3, 0, 0.05, 0.5}}};
    case Cue::roll:
        return {0.13, {{wood, g4, 0, 0.045}}};
    case Cue::squash:
        return {0.15, {{rubber, d4, 0, 0.2}}};
    case Cue::bump:
        return {0.26, {{wood, a3, 0, 0.1}, {wood, g3, 0.085, 0.11, 0.55}}};
    case Cue::pop:
        return {0.42, pop_notes(sound.colour)};
    case Cue::filter:
        return {0.34, note_run({drop, 0, 0, 0.07, 0.5}, 0.04, {g4, a4, d5}) +
                          colour_notes(sound.colour, {drop, c5, 0.12, 0.45})};
    case Cue::ice:
        return {0.1, note_run({glass, 0, 0, 0.24}, 0.035, {a6, g6, e6, d6})};
    case Cue::ring_filled:
        return {0.24, colour_notes(sound.colour, {glass, c6, 0.04, 0.7}) +
                          Notes{{glass, c5, 0.04, 0.5, 0.3}}};
    case Cue::undo:
        return {0.17, note_run({marimba, 0, 0, 0.13}, 0.055, {d5, a4})};
    case Cue::redo:
        return {0.17, note_run({marimba, 0, 0, 0.13}, 0.055, {a4, d5})};
    case Cue::dead_end: // This "uh-oh" starts late, after the sound of the push that caused it.
        return {0.26,
                {{marimba, e4, 0.22, 0.3}, {marimba, a3, 0.4, 0.6}, {marimba, c4, 0.4, 0.5, 0.4}}};
    case Cue::win:
        return {0.44, win_fanfare()};
    case Cue::hint:
        return {0.17, note_run({glass, 0, 0, 0.4}, 0.1, {a5, d6})};
    case Cue::click:
        return {0.17, {{wood, d5, 0, 0.055}}};
    case Cue::land:
        return {0.18, {{drop, pitch_at_height(sound.step), 0, 0.15}}};
    case Cue::tube_full:
        return {0.26, note_run({glass, 0, 0.05, 0.5}, 0.06, {g5, c6, e6})};
    case Cue::banana:
        return {0.26, note_run({marimba, 0, 0, 0.2, 0.8}, 0.06, {g5, c6}) +
                          note_run({glass, 0, 0.12, 0.5, 0.6}, 0.06, {e6, g6})};
    case Cue::chapter:
        return {0.42, chapter_fanfare()};
    case Cue::hoot_hello:
        return {0.15, {{hoot, e4, 0, 0.15, 0.8}, {hoot, g4, 0.19, 0.26}}};
    case Cue::hoot_happy:
        return {0.16, happy_hoots()};
    case Cue::hoot_curious:
        return {0.14, {{hoot, d4, 0, 0.12, 0.6}, {rising_hoot, a4, 0.18, 0.36}}};
    }
    return {};
}

} // namespace chimp::sound
