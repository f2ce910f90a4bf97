#include "tubes/hop.hpp"
#include "kit/easing.hpp"

namespace chimp::ui {

Hop::Hop(const Rack& rack, Point seen, int from, int to, int height)
    : start_(seen), over_(rack.mouth(to)) {
    const Point mouth = rack.mouth(from);
    const bool is_inside = std::abs(seen.x - mouth.x) < 1 && seen.y > mouth.y;
    clear_ = is_inside ? mouth : seen;

    const auto pitches = [&](Point a, Point b) { return length(a - b) / rack.pitch(); };
    const float span = pitches(clear_, over_);
    // Between rows the arc must climb above the higher end, to come down into the tube.
    arch_ = std::min(0.22F * span, 0.8F) * rack.pitch() + 0.3F * std::abs(over_.y - clear_.y);
    rising_ = 0.06 * std::sqrt(pitches(start_, clear_));
    crossing_ = 0.05 + 0.09 * std::sqrt(span);
    falling_ = 0.07 * std::sqrt(pitches(over_, rack.seat(to, height)));
}

void Hop::schedule(Seconds earliest_take_off, Seconds earliest_landing) {
    takes_off_ = earliest_take_off;
    takes_off_ += std::max(0.0, earliest_landing - lands());
}

Point Hop::at(Seconds now, Point rest) const {
    Seconds time = now - takes_off_;
    if (time <= 0) {
        return start_;
    }
    if (time < rising_) {
        return between(start_, clear_, static_cast<float>(time / rising_));
    }
    time -= rising_;
    if (time < crossing_) {
        const auto part = static_cast<float>(time / crossing_);
        // Sideways it starts and ends gently, so that it leaves and enters the tubes upright.
        return {between(clear_, over_, smoothed(part)).x,
                between(clear_, over_, part).y - 4 * arch_ * part * (1 - part)};
    }
    const auto part = static_cast<float>(std::min(1.0, (time - crossing_) / falling_));
    return between(over_, rest, part * (0.6F + 0.4F * part));
}

} // namespace chimp::ui
