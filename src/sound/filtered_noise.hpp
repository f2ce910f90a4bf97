#pragma once

#include "seeded_random.hpp"
#include "signal.hpp"

#include <span>

namespace chimp::sound {

struct NoiseParameters {
    double quiet_hertz = 0; ///< The centre frequency of the noise at its quietest.
    double loud_hertz = 0;
    double quiet_level = 0; ///< The quietest level, as a fraction of the loudest.
    double seconds = 0;     ///< The average time that one rise or fall takes.
};

/// Plays band-passed noise that rises and falls at random, to imitate wind or running water.
class FilteredNoise {
public:
    FilteredNoise(const NoiseParameters& params, double level, std::uint32_t seed)
        : params_(params), level_(level), random_(seed) {}

    void add_to(std::span<double> wave);

private:
    struct StateVariableFilter {
        double low = 0;
        double band = 0;

        void process(double input, double cutoff, double damping) {
            low += cutoff * band;
            band += cutoff * (input - low - damping * band);
        }
    };

    NoiseParameters params_;
    double level_;
    SeededRandom random_;
    Ramp intensity_;
    StateVariableFilter band_pass_;
    StateVariableFilter low_pass_; ///< This second filter removes the high-pitched hiss.
};

} // namespace chimp::sound
