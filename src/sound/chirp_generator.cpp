#include "chirp_generator.hpp"

#include "signal.hpp"

namespace chimp::sound {

ChirpGenerator::ChirpGenerator(const ChirpParameters& params, double level, std::uint32_t seed)
    : params_(params), level_(level), random_(seed) {
    schedule_next_chirp();
}

void ChirpGenerator::add_to(std::span<double> wave) {
    if (level_ == 0) {
        return;
    }
    if (const auto samples = static_cast<double>(wave.size()); age_ + samples <= 0) {
        age_ += samples; // The whole block lies in the silence before a chirp.
        return;
    }
    for (double& sample : wave) {
        if (++age_ >= length_) {
            schedule_next_chirp();
        } else if (age_ > 0) {
            const double progress = age_ / length_;
            const double pulse = progress * params_.pulses - std::floor(progress * params_.pulses);
            constexpr double attack = 0.3;
            const double envelope =
                smoothstep(pulse / attack) * smoothstep((1 - pulse) / (1 - attack));
            sample += amplitude_ * envelope *
                      std::sin(phase_step_ * age_ * (1 + params_.sweep * progress / 2));
        }
    }
}

void ChirpGenerator::schedule_next_chirp() {
    constexpr double pause_probability = 0.1;
    age_ = -pick(random_.with_probability(pause_probability) ? params_.pause : params_.gap) *
           sample_rate;
    length_ = pick(params_.seconds) * sample_rate;
    phase_step_ = radians_per_sample(pick(params_.hertz));
    amplitude_ = level_ * random_.uniform(0.4, 1);
}

} // namespace chimp::sound
