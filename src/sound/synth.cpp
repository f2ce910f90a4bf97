#include "chimp/sound/synth.hpp"

#include "signal.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace chimp::sound {
namespace {

/// A partial is one of the sine waves that add up to a note of a sound effect.
struct Partial {
    double ratio = 1; ///< The frequency, as a multiple of the note's.
    double level = 0;
    double length = 1; ///< The duration, as a fraction of the note's.
};

struct Timbre {
    std::array<Partial, 3> partials;
    double attack = 0;         ///< The time in seconds to fade in.
    double bend = 0;           ///< The pitch bend at the start, as a fraction of the frequency.
    double bend_time = 1;      ///< The time constant of the bend's decay, in seconds.
    double final_level = 0.01; ///< The fraction of its level to which a partial decays.
};

Timbre timbre_of(Instrument instrument) {
    switch (instrument) {
    case Instrument::marimba: // A marimba's bar has overtones at 4 and nearly 10 times its pitch.
        return {.partials = {{{1, 1, 1}, {4, 0.16, 0.25}, {9.9, 0.02, 0.08}}}, .attack = 0.003};
    case Instrument::glass: // The slightly detuned second partial makes it shimmer.
        return {.partials = {{{1, 1, 1}, {1.004, 0.3, 0.9}, {3, 0.07, 0.35}}}, .attack = 0.004};
    case Instrument::drop:
        return {.partials = {{{1, 1, 1}, {2, 0.1, 0.5}, {3, 0.02, 0.3}}},
                .attack = 0.004,
                .bend = -0.55,
                .bend_time = 0.014};
    case Instrument::wood:
        return {.partials = {{{1, 1, 1}, {2.6, 0.3, 0.5}, {4.2, 0.08, 0.3}}}, .attack = 0.002};
    case Instrument::rubber:
        return {.partials = {{{1, 1, 1}, {2, 0.45, 0.9}, {3, 0.18, 0.7}}},
                .attack = 0.045,
                .bend = -0.25,
                .bend_time = 0.04};
    case Instrument::thud: // A laptop's speakers can play only the overtones of so low a note.
        return {.partials = {{{1, 1, 1}, {2, 0.5, 0.7}, {3.1, 0.22, 0.45}}},
                .attack = 0.004,
                .bend = 0.7,
                .bend_time = 0.02};
    case Instrument::hoot: // Rounded lips let little through above the second harmonic.
        return {.partials = {{{1, 1, 1}, {2, 0.3, 0.9}, {3, 0.05, 0.7}}},
                .attack = 0.035,
                .bend = -0.2,
                .bend_time = 0.035,
                .final_level = 0.3};
    case Instrument::rising_hoot:
        return {.partials = {{{1, 1, 1}, {2, 0.3, 0.9}, {3, 0.05, 0.7}}},
                .attack = 0.06,
                .bend = -0.33,
                .bend_time = 0.1,
                .final_level = 0.5};
    }
    return {};
}

void add_partial(std::vector<double>& wave, const Note& note, const Timbre& timbre,
                 const Partial& partial) {
    constexpr double release_fraction = 0.25;
    const std::size_t first = seconds_to_samples(note.start);
    const std::size_t count = seconds_to_samples(note.length * partial.length);
    const auto length = static_cast<double>(count);
    const double phase_step = radians_per_sample(hertz(note.pitch) * partial.ratio);
    const double decay = std::pow(timbre.final_level, 1 / length);
    const double bend_decay = std::exp(-1 / (timbre.bend_time * sample_rate));

    wave.resize(std::max(wave.size(), first + count));
    double level = note.amplitude * partial.level;
    double bend = timbre.bend;
    double phase = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const auto age = static_cast<double>(i);
        const double fade_in = smoothstep(age / (timbre.attack * sample_rate));
        const double fade_out = smoothstep((length - age) / (length * release_fraction));
        wave[first + i] += level * fade_in * fade_out * std::sin(phase);
        phase += phase_step * (1 + bend);
        level *= decay;
        bend *= bend_decay;
    }
}

} // namespace

double hertz(int pitch) {
    constexpr int concert_a = 69;
    return 440 * std::exp2((pitch - concert_a) / 12.0);
}

Samples synthesize(const Phrase& phrase) {
    std::vector<double> wave;
    for (const Note& note : phrase.notes) {
        const Timbre timbre = timbre_of(note.instrument);
        for (const Partial& partial : timbre.partials) {
            add_partial(wave, note, timbre, partial);
        }
    }
    double loudest = std::numeric_limits<double>::epsilon();
    for (const double value : wave) {
        loudest = std::max(loudest, std::abs(value));
    }
    const double gain = phrase.peak * std::numeric_limits<std::int16_t>::max() / loudest;
    Samples samples(wave.size());
    std::ranges::transform(wave, samples.begin(), [gain](double value) {
        return static_cast<std::int16_t>(std::lround(value * gain));
    });
    return samples;
}

} // namespace chimp::sound
