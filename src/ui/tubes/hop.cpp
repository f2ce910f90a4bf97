#include "tubes/hop.hpp"
#include "kit/easing.hpp"

namespace chimp::ui {

Hop::Hop(const Rack& rack, Point seen, int from, int to, int height)
    : start_(seen), arc_end_(rack.mouth(to)) {
    const Point mouth = rack.mouth(from);
    const bool is_inside = std::abs(seen.x - mouth.x) < 1 && seen.y > mouth.y;
    arc_start_ = is_inside ? mouth : seen;

    const auto pitches = [&](Point a, Point b) { return length(a - b) / rack.pitch(); };
    const float span = pitches(arc_start_, arc_end_);
    // Between rows the arc must climb above the higher end, to come down into the tube.
    arc_height_ =
        std::min(0.22F * span, 0.8F) * rack.pitch() + 0.3F * std::abs(arc_end_.y - arc_start_.y);
    rise_time_ = 0.06 * std::sqrt(pitches(start_, arc_start_));
    arc_time_ = 0.05 + 0.09 * std::sqrt(span);
    fall_time_ = 0.07 * std::sqrt(pitches(arc_end_, rack.ball_centre(to, height)));
}

void Hop::schedule(Seconds earliest_take_off, Seconds earliest_landing) {
    take_off_at_ = earliest_take_off;
    take_off_at_ += std::max(0.0, earliest_landing - lands_at());
}

Point Hop::at(Seconds now, Point rest) const {
    Seconds time = now - take_off_at_;
    if (time <= 0) {
        return start_;
    }
    if (time < rise_time_) {
        return between(start_, arc_start_, static_cast<float>(time / rise_time_));
    }
    time -= rise_time_;
    if (time < arc_time_) {
        const auto part = static_cast<float>(time / arc_time_);
        // The sideways motion eases in and out, so the ball leaves and enters tubes vertically.
        return {between(arc_start_, arc_end_, smoothstep(part)).x,
                between(arc_start_, arc_end_, part).y - 4 * arc_height_ * part * (1 - part)};
    }
    const auto part = static_cast<float>(std::min(1.0, (time - arc_time_) / fall_time_));
    return between(arc_end_, rest, part * (0.6F + 0.4F * part));
}

} // namespace chimp::ui
