#include "composer.hpp"

#include "tune.hpp"

namespace chimp::sound {
namespace {

/// Each letter is a PassageKind. Every verse ends with the answer, whose last chord is the tonic.
constexpr auto verses =
    std::to_array<std::string_view>({"qaca", "bqa", "qcba", "pqcqa", "cbqa", "qapca", "bca"});

/// The pad, which plays the chords, fades in slowly, so it starts this many seconds early.
constexpr double pad_head_start = 0.7;

/// The first bar identifies the tune and the last one closes it, so those are varied the least.
constexpr std::array<double, bars_in_theme> variation_probability{0.35, 0.7, 0.8, 0};

/// These are the levels of a chord's four notes, from the bass up.
constexpr std::array pad_amplitudes{0.16, 0.145, 0.135, 0.115};

/// A bar's first beat is the loudest, and notes between beats are the quietest.
double accent_at(std::size_t half_beat) {
    if (half_beat == 0) {
        return 1;
    }
    return half_beat % 2 == 0 ? 0.85 : 0.7;
}

} // namespace

void Passage::add(const MusicNote& note) {
    if (count_ == notes_.size()) {
        return;
    }
    std::size_t slot = count_++;
    for (; slot > 0 && notes_[slot - 1].start > note.start; --slot) {
        notes_[slot] = notes_[slot - 1];
    }
    notes_[slot] = note;
}

Passage Composer::next() {
    if (rest_of_verse_.empty()) {
        rest_of_verse_ = verses[next_verse_];
        next_verse_ = (next_verse_ + 1 + random_.index_below(verses.size() - 1)) % verses.size();
    }
    const auto kind = static_cast<PassageKind>(rest_of_verse_.front());
    rest_of_verse_.remove_prefix(1);

    const Theme& theme = theme_for(kind);
    const double bar_length =
        static_cast<double>(parse_bar(theme, 0, 0).half_beats) * style_->beat_seconds() / 2;
    const double rest = static_cast<double>(1 + random_.index_below(4)) * style_->beat_seconds();
    const double silence = rest_of_verse_.empty() ? random_.uniform(6, 12) : 0;

    Passage passage;
    passage.length = bars_in_theme * bar_length + rest + silence;
    add_chords(passage, theme, bar_length, rest);
    if (kind != PassageKind::pad_alone) {
        add_tune(passage, theme, kind);
    }
    ++passages_written_;
    return passage;
}

const Theme& Composer::theme_for(PassageKind kind) {
    switch (kind) {
    case PassageKind::question:
        return style_->question;
    case PassageKind::answer:
        return style_->answer;
    case PassageKind::contrast:
        return style_->contrast;
    default:
        return random_.with_probability(0.5) ? style_->question : style_->contrast;
    }
}

/// A pitch that stays the same from one chord to the next is held, and not played again.
void Composer::add_chords(Passage& passage, const Theme& theme, double bar_length,
                          double rest) const {
    for (std::size_t index = 0; index < pad_amplitudes.size(); ++index) {
        // Two bass notes a step apart would rumble, so they barely overlap.
        const double overlap = style_->pad.release * (index == 0 ? 0.35 : 0.75);
        for (std::size_t first = 0, end = 0; first < bars_in_theme; first = end) {
            const int pitch = theme.chords[first][index];
            while (end < bars_in_theme && theme.chords[end][index] == pitch) {
                ++end;
            }
            const double held = static_cast<double>(end - first) * bar_length;
            passage.add({Part::pad, pitch, static_cast<double>(first) * bar_length,
                         held + overlap + (end == bars_in_theme ? rest : 0),
                         pad_amplitudes[index]});
        }
    }
}

void Composer::add_tune(Passage& passage, const Theme& theme, PassageKind kind) {
    const bool as_written = passages_written_ < 2;
    const bool harmonized =
        !as_written && kind != PassageKind::broken_chords && random_.with_probability(0.35);
    const double loudness = kind == PassageKind::broken_chords ? 0.6 : random_.uniform(0.85, 1);
    const double note_length = style_->mallet.overtones[0].decay_time;
    double time = pad_head_start;
    for (std::size_t number = 0; number < bars_in_theme; ++number) {
        const Chord& chord = theme.chords[number];
        Bar bar = parse_bar(theme, number, style_->octaves_up);
        if (kind == PassageKind::broken_chords) {
            bar = broken_chord(bar, chord, random_);
        } else if (!as_written && random_.with_probability(variation_probability[number])) {
            bar = varied(bar, chord, random_);
        }
        for (std::size_t slot = 0; slot < bar.half_beats;
             ++slot, time += style_->beat_seconds() / 2) {
            const int pitch = bar.pitches[slot];
            if (pitch == Bar::no_note) {
                continue;
            }
            // Small random errors in level and timing make the playing sound human.
            const double amplitude = loudness * accent_at(slot) * random_.uniform(0.88, 1);
            const double start = time + random_.uniform(0, 0.02);
            const bool doubled = harmonized && slot == 0;
            passage.add({Part::mallet, pitch, start, note_length, amplitude * (doubled ? 0.8 : 1)});
            if (doubled) {
                const int third_or_more_below = next_in_chord(pitch - 2, -1, chord);
                passage.add({Part::mallet, third_or_more_below, start + 0.03, note_length,
                             amplitude * 0.4});
            }
        }
    }
}

} // namespace chimp::sound
