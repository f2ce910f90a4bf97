#include "chimp/sound/limiter.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace chimp::sound {
namespace {

/// The ceiling is below full scale, to leave room for the peaks that resampling adds.
constexpr double ceiling = 0.9;

int peak_of(std::span<const std::int16_t> samples) {
    int peak = 1;
    for (const std::int16_t sample : samples) {
        peak = std::max(peak, std::abs(sample));
    }
    return peak;
}

} // namespace

double Limiter::add_sound(std::span<const std::int16_t> samples, double wanted, std::int64_t played,
                          double reserved) {
    const auto samples_played = [played](const PlayingSound& sound) {
        return static_cast<std::size_t>(std::max<std::int64_t>(played - sound.latest_start, 0));
    };
    std::erase_if(playing_, [&](const PlayingSound& sound) {
        return samples_played(sound) >= sound.samples.size();
    });

    double headroom = (ceiling - reserved) * std::numeric_limits<std::int16_t>::max();
    for (const PlayingSound& sound : playing_) {
        headroom -= sound.gain * peak_of(sound.samples.subspan(samples_played(sound)));
    }
    const double gain = std::clamp(headroom / peak_of(samples), 0.0, wanted);
    playing_.push_back({samples, gain, played + max_latency});
    return gain;
}

} // namespace chimp::sound
