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
    const auto count =
        static_cast<std::size_t>(std::clamp(length_ - age_, 0.0, static_cast<double>(wave.size())));
    // Local copies stay in registers, as the compiler can see that `wave` does not alias them.
    auto [first, second, third, fourth] = oscillators_;
    double age = age_;
    for (double& sample : wave.first(count)) {
        const double envelope =
            smoothstep(age * attack_rate_) * smoothstep((length_ - age) * release_rate_);
        sample += envelope * (first.next() + second.next() + third.next() + fourth.next());
        ++age;
    }
    oscillators_ = {first, second, third, fourth};
    age_ = age;
}

} // namespace chimp::sound
