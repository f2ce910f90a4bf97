#include "filtered_noise.hpp"

namespace chimp::sound {

void FilteredNoise::add_to(std::span<double> wave) {
    if (level_ == 0) {
        return;
    }
    if (intensity_.is_at_target()) {
        const double target = random_.uniform(0, 1);
        intensity_.set_target(target, params_.seconds * random_.uniform(0.5, 1.5));
    }
    // The intensity changes so slowly that one value serves for the whole block.
    const double intensity = smoothstep(intensity_.next(wave.size()));
    const double cutoff = radians_per_sample(
        params_.quiet_hertz + intensity * (params_.loud_hertz - params_.quiet_hertz));
    const double gain = level_ * (params_.quiet_level + intensity * (1 - params_.quiet_level));
    StateVariableFilter band_pass = band_pass_;
    StateVariableFilter low_pass = low_pass_;
    for (double& sample : wave) {
        band_pass.process(random_.uniform(-1, 1), cutoff, 0.7);
        low_pass.process(band_pass.band, 1.6 * cutoff, 1.4);
        sample += gain * low_pass.low;
    }
    band_pass_ = band_pass;
    low_pass_ = low_pass;
}

} // namespace chimp::sound
