#pragma once

#include "chimp/sound/synth.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace chimp::sound {

/// Keeps overlapping sounds from clipping. It turns a new sound down to fit the headroom that is
/// left, and never changes a sound that is playing, as a sudden change of level would click.
class Limiter {
public:
    /// Registers a sound that starts now, and returns its gain, which is at most `wanted`. `played`
    /// counts the samples that the device has taken so far, and `reserved` is the fraction of full
    /// scale to leave for the music. The samples must live until they have been played.
    double add_sound(std::span<const std::int16_t> samples, double wanted, std::int64_t played,
                     double reserved);

    /// A sound starts playing at most this many samples after it is added.
    static constexpr int max_latency = 2048;

private:
    struct PlayingSound {
        std::span<const std::int16_t> samples;
        double gain = 0;
        std::int64_t latest_start = 0;
    };

    std::vector<PlayingSound> playing_;
};

} // namespace chimp::sound
