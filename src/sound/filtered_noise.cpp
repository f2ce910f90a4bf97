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
    for (double& sample : wave) {
        const double intensity = smoothstep(intensity_.next());
        const double cutoff = radians_per_sample(
            params_.quiet_hertz + intensity * (params_.loud_hertz - params_.quiet_hertz));
        band_pass_.process(random_.uniform(-1, 1), cutoff, 0.7);
        low_pass_.process(band_pass_.band, 1.6 * cutoff, 1.4);
        sample +=
            level_ * (params_.quiet_level + intensity * (1 - params_.quiet_level)) * low_pass_.low;
    }
}

} // namespace chimp::sound
