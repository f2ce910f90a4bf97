#pragma once

#include "chimp/sound/synth.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>

namespace chimp::sound {

/// The music is rendered in blocks of at most this many samples. Notes start only between blocks.
inline constexpr std::size_t block_size = 128;

inline std::size_t seconds_to_samples(double seconds) {
    return static_cast<std::size_t>(std::llround(seconds * sample_rate));
}

constexpr double radians_per_sample(double frequency) {
    return 2 * std::numbers::pi * frequency / sample_rate;
}

constexpr double smoothstep(double x) {
    return x >= 1 ? 1 : x * x * (3 - 2 * x);
}

/// A Ramp is a level that starts at 0 and moves linearly to its target.
class Ramp {
public:
    void set_target(double target, double seconds) {
        if (target != target_) {
            target_ = target;
            step_ = std::abs(target - value_) / (seconds * sample_rate);
        }
    }

    /// Advances by this many samples, and returns the new level.
    double next(std::size_t samples = 1) {
        if (!is_at_target()) {
            const double most = step_ * static_cast<double>(samples);
            value_ = std::clamp(target_, value_ - most, value_ + most);
        }
        return value_;
    }

    bool is_off() const { return value_ == 0 && target_ == 0; }
    bool is_at_target() const { return value_ == target_; }

private:
    double value_ = 0;
    double target_ = 0;
    double step_ = 0;
};

} // namespace chimp::sound
