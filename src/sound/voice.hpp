#pragma once

#include "composer.hpp"

#include <array>
#include <span>

namespace chimp::sound {

/// Plays one note of the music, as a sum of sine waves under an attack and release envelope.
class Voice {
public:
    Voice() = default;
    Voice(const MusicNote& note, const Patch& patch);

    bool is_finished() const { return age_ >= length_; }

    void add_to(std::span<double> wave);

private:
    /// Generates a decaying sine wave from its last two samples, which is cheaper than std::sin.
    struct Oscillator {
        double last = 0;
        double second_last = 0;
        double last_factor = 0;
        double second_last_factor = 0;

        double next() {
            const double value = last_factor * last - second_last_factor * second_last;
            second_last = last;
            last = value;
            return value;
        }
    };

    void add_segment(std::span<double> wave);
    double envelope(double age) const;

    std::array<Oscillator, 4> oscillators_;
    double age_ = 0; ///< The age and length are in samples.
    double length_ = 0;
    double attack_rate_ = 0;
    double release_rate_ = 0;
};

} // namespace chimp::sound
