#include "voice.hpp"

#include "signal.hpp"

namespace chimp::sound {

Voice::Voice(const MusicNote& note, const Patch& patch)
    : length_(std::round(note.length * sample_rate)),
      attack_rate_(1 / (patch.attack * sample_rate)),
      release_rate_(1 / (patch.release * sample_rate)) {
    for (std::size_t i = 0; i < oscillators_.size(); ++i) {
        const Overtone& overtone = patch.overtones[i];
        const double phase_step = radians_per_sample(hertz(note.pitch) * overtone.ratio);
        const double decay = std::pow(0.01, 1 / (overtone.decay_time * sample_rate));
        oscillators_[i] = {.second_last = -note.amplitude * overtone.level * std::sin(phase_step),
                           .last_factor = 2 * decay * std::cos(phase_step),
                           .second_last_factor = decay * decay};
    }
}

void Voice::add_to(std::span<double> wave) {
    // The envelope is computed once for this many samples, and is a straight line in between.
    constexpr std::size_t segment_size = 32;
    while (!wave.empty() && !is_finished()) {
        const std::size_t count =
            std::min({wave.size(), segment_size, static_cast<std::size_t>(length_ - age_)});
        add_segment(wave.first(count));
        wave = wave.subspan(count);
    }
}

void Voice::add_segment(std::span<double> wave) {
    const auto count = static_cast<double>(wave.size());
    double level = envelope(age_);
    const double slope = (envelope(age_ + count) - level) / count;
    // Local copies stay in registers, as the compiler can see that `wave` does not alias them.
    auto [first, second, third, fourth] = oscillators_;
    for (double& sample : wave) {
        sample += level * ((first.next() + second.next()) + (third.next() + fourth.next()));
        level += slope;
    }
    oscillators_ = {first, second, third, fourth};
    age_ += count;
}

double Voice::envelope(double age) const {
    return smoothstep(age * attack_rate_) * smoothstep((length_ - age) * release_rate_);
}

} // namespace chimp::sound
