#pragma once

#include "chimp/sound/synth.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace chimp::test {

inline constexpr double full_scale = 32767;

template <class Wave>
double peak_level(const Wave& wave) {
    const auto [lowest, highest] = std::ranges::minmax(wave);
    return std::max<double>(-lowest, highest);
}

/// A click shows in the second difference at its full size, and a smooth note hardly at all.
inline int max_second_difference(sound::Samples samples) {
    samples.insert(samples.begin(), 2, 0);
    samples.insert(samples.end(), 2, 0);
    int largest = 0;
    for (std::size_t i = 2; i < samples.size(); ++i) {
        largest = std::max(largest, std::abs(samples[i] - 2 * samples[i - 1] + samples[i - 2]));
    }
    return largest;
}

/// Returns the mean power, in decibels relative to full scale.
inline double rms_decibels(std::span<const std::int16_t> samples) {
    double sum = 0;
    for (const std::int16_t sample : samples) {
        sum += sample * sample;
    }
    return 10 * std::log10(sum / static_cast<double>(samples.size()) / full_scale / full_scale);
}

} // namespace chimp::test
