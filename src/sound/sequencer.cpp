#include "sequencer.hpp"

namespace chimp::sound {
namespace {

constexpr NoiseParameters wind{
    .quiet_hertz = 220, .loud_hertz = 520, .quiet_level = 0.3, .seconds = 5};
constexpr NoiseParameters stream{
    .quiet_hertz = 600, .loud_hertz = 850, .quiet_level = 0.7, .seconds = 0.4};

constexpr ChirpParameters low_bubbles{.hertz = {380, 700},
                                      .sweep = 0.5,
                                      .seconds = {0.04, 0.08},
                                      .gap = {0.03, 0.5},
                                      .pause = {0.6, 2}};
constexpr ChirpParameters high_bubbles{.hertz = {700, 1300},
                                       .sweep = 0.4,
                                       .seconds = {0.025, 0.05},
                                       .gap = {0.02, 0.4},
                                       .pause = {0.6, 2}};

// The crickets are tuned to A and C, so that they are in the key of the music.
constexpr ChirpParameters near_cricket{.hertz = {3505, 3535},
                                       .seconds = {0.11, 0.12},
                                       .pulses = 3,
                                       .gap = {0.5, 0.62},
                                       .pause = {3, 11}};
constexpr ChirpParameters far_cricket{.hertz = {4170, 4200},
                                      .seconds = {0.13, 0.14},
                                      .pulses = 4,
                                      .gap = {0.72, 0.9},
                                      .pause = {3, 11}};

/// If every voice is busy the note is dropped, since cutting another one short would click.
void start_voice(std::span<Voice> voices, const MusicNote& note, const Patch& patch) {
    if (const auto idle = std::ranges::find_if(voices, &Voice::is_finished); idle != voices.end()) {
        *idle = Voice(note, patch);
    }
}

template <class Sources>
void add_each(Sources& sources, std::span<double> wave) {
    for (auto& source : sources) {
        source.add_to(wave);
    }
}

} // namespace

// The short delay imitates a room, and the echoes of the long one fall between the beats.
Sequencer::Sequencer(const Style& style, SeededRandom& seeds)
    : style_(&style),
      composer_(style, seeds.new_seed()), delays_{FeedbackDelay(0.137, 0.12, 0.55),
                                                  FeedbackDelay(0.75 * style.beat_seconds(),
                                                                style.echo_gain, 0.4)},
      noises_{FilteredNoise(wind, 0.6 * style.ambience.wind, seeds.new_seed()),
              FilteredNoise(stream, 0.2 * style.ambience.water, seeds.new_seed())},
      chirps_{ChirpGenerator(low_bubbles, 0.08 * style.ambience.water, seeds.new_seed()),
              ChirpGenerator(high_bubbles, 0.05 * style.ambience.water, seeds.new_seed()),
              ChirpGenerator(near_cricket, 0.04 * style.ambience.crickets, seeds.new_seed()),
              ChirpGenerator(far_cricket, 0.022 * style.ambience.crickets, seeds.new_seed())} {}

void Sequencer::render(std::span<double> wave) {
    start_due_notes();
    time_ += static_cast<double>(wave.size()) / sample_rate;

    std::ranges::fill(wave, 0.0);
    add_each(mallets_, wave);
    // The pad bypasses the delays: a held note would overlap its echo, and some pitches cancel out.
    for (FeedbackDelay& delay : delays_) {
        delay.apply(wave);
    }
    add_each(pads_, wave);
    add_each(noises_, wave);
    add_each(chirps_, wave);
}

void Sequencer::start_due_notes() {
    if (time_ >= passage_.length) {
        passage_ = composer_.next();
        notes_started_ = 0;
        time_ = 0;
    }
    for (const MusicNote& note : passage_.notes().subspan(notes_started_)) {
        if (note.start > time_) {
            break;
        }
        if (note.part == Part::mallet) {
            start_voice(mallets_, note, style_->mallet);
        } else {
            start_voice(pads_, note, style_->pad);
        }
        ++notes_started_;
    }
}

} // namespace chimp::sound
