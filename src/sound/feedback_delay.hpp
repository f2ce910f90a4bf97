#pragma once

#include <span>
#include <vector>

namespace chimp::sound {

/// Adds echoes with a delay line. A low-pass filter makes each echo duller than the last.
class FeedbackDelay {
public:
    /// The first echo has a gain of `wet_gain`, and each later one is `feedback` times the last.
    FeedbackDelay(double seconds, double wet_gain, double feedback);

    void apply(std::span<double> wave);

private:
    std::vector<float> buffer_;
    std::size_t position_ = 0;
    double filtered_ = 0;
    double wet_gain_;
    double feedback_;
};

} // namespace chimp::sound
