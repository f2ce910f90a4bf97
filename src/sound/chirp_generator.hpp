#pragma once

#include "seeded_random.hpp"

#include <span>

namespace chimp::sound {

struct RandomRange {
    double low = 0;
    double high = 0;
};

struct ChirpParameters {
    RandomRange hertz;
    double sweep = 0; ///< The fraction by which the frequency rises during a chirp.
    RandomRange seconds;
    int pulses = 1;    ///< The number of pulses in one chirp.
    RandomRange gap;   ///< The usual silence between chirps, in seconds.
    RandomRange pause; ///< A longer silence that sometimes replaces the gap, in seconds.
};

/// Plays short sine sweeps at random times, to imitate a cricket or bubbles.
class ChirpGenerator {
public:
    ChirpGenerator(const ChirpParameters& params, double level, std::uint32_t seed);

    void add_to(std::span<double> wave);

private:
    double pick(RandomRange range) { return random_.uniform(range.low, range.high); }
    void schedule_next_chirp();

    ChirpParameters params_;
    double level_;
    SeededRandom random_;
    double age_ = 0; ///< The age and length are in samples. The age is negative before a chirp.
    double length_ = 0;
    double phase_step_ = 0;
    double amplitude_ = 0;
};

} // namespace chimp::sound
