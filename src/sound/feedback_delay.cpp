#include "feedback_delay.hpp"

#include "signal.hpp"

namespace chimp::sound {

FeedbackDelay::FeedbackDelay(double seconds, double wet_gain, double feedback)
    : buffer_(seconds_to_samples(seconds)), wet_gain_(wet_gain), feedback_(feedback) {}

void FeedbackDelay::apply(std::span<double> wave) {
    constexpr double cutoff = radians_per_sample(1800);
    // An echo left to decay for ever would reach the denormal numbers, which are slow.
    constexpr double inaudible = 1e-9;
    for (double& sample : wave) {
        filtered_ += cutoff * (buffer_[position_] - filtered_);
        filtered_ = std::abs(filtered_) < inaudible ? 0 : filtered_;
        buffer_[position_] = static_cast<float>(sample + feedback_ * filtered_);
        position_ = position_ + 1 == buffer_.size() ? 0 : position_ + 1;
        sample += wet_gain_ * filtered_;
    }
}

} // namespace chimp::sound
