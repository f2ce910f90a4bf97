#pragma once

#include "tubes/rack.hpp"

#include "chimp/ui/view.hpp"

namespace chimp::ui {

/// One ball's flight: up out of its tube, across in an arc, and down into another.
class Hop {
public:
    /// The ball flies from `seen`, which may be in mid-air, to the given height in tube `to`.
    Hop(const Rack& rack, Point seen, int from, int to, int height);

    /// Starts the flight as early as is allowed, but delays it if the ball would land too soon.
    void schedule(Seconds earliest_take_off, Seconds earliest_landing);

    Seconds lands_at() const { return take_off_at_ + rise_time_ + arc_time_ + fall_time_; }
    bool has_arrived_over_tube(Seconds now) const { return now >= lands_at() - fall_time_; }

    /// Returns the ball's centre. `rest` may change until the final fall, which alone uses it.
    Point at(Seconds now, Point rest) const;

private:
    Point start_;
    Point arc_start_;
    Point arc_end_;
    float arc_height_ = 0;
    Seconds take_off_at_ = 0;
    Seconds rise_time_ = 0;
    Seconds arc_time_ = 0;
    Seconds fall_time_ = 0;
};

} // namespace chimp::ui
