#include "feedback_delay.hpp"

#include "signal.hpp"

namespace chimp::sound {
namespace {

/// An echo left to decay for ever would reach the denormal numbers, which are slow.
double zero_if_inaudible(double level) {
    constexpr double inaudible = 1e-9;
    return std::abs(level) < inaudible ? 0 : level;
}

} // namespace

FeedbackDelay::FeedbackDelay(double seconds, double wet_gain, double feedback)
    : buffer_(seconds_to_samples(seconds)), wet_gain_(wet_gain), feedback_(feedback) {}

void FeedbackDelay::apply(std::span<double> wave) {
    constexpr double cutoff = radians_per_sample(1800);
    double filtered = filtered_;
    for (double& sample : wave) {
        const double delayed = buffer_[position_];
        filtered = delayed == 0 ? zero_if_inaudible((1 - cutoff) * filtered)
                                : (1 - cutoff) * filtered + cutoff * delayed;
        buffer_[position_] = static_cast<float>(zero_if_inaudible(sample + feedback_ * filtered));
        position_ = position_ + 1 == buffer_.size() ? 0 : position_ + 1;
        sample += wet_gain_ * filtered;
    }
    filtered_ = filtered;
}

} // namespace chimp::sound
