#pragma once

#include "chimp/sort/board.hpp"
#include "chimp/ui/geometry.hpp"

#include <optional>
#include <vector>

namespace chimp::ui {

/// Where a board's tubes stand: in as many rows as make the balls largest.
class Rack {
public:
    /// A numbered rack has room for a number under each tube. If `across` is given, each row but
    /// the last has that many.
    Rack(Rect area, const sort::Board& board, float largest_pitch, bool is_numbered = false,
         std::optional<int> across = {});

    /// The least that `across` should be, so that there are not too many rows.
    static int fewest_across(const sort::Board& board);

    /// How many tubes stand in the first row.
    int across() const { return across_; }

    /// From one ball's centre to the next one's in a tube.
    float pitch() const { return pitch_; }
    float ball_radius() const { return 0.485F * pitch_; }

    Rect tray() const { return tray_; }

    /// A tube with the air over it and beside it. The slots of a row touch, so no tap is lost.
    const std::vector<Rect>& slots() const { return slots_; }

    Rect glass(int tube) const;

    /// The part of a tube's slot that is under its glass.
    Rect foot(int tube) const;

    /// The centre of a ball at this height, where 0 is the floor.
    Point seat(int tube, int height) const;

    /// The centre of a ball that is just clear of the tube.
    Point mouth(int tube) const;

    std::optional<int> tube_at(Point point) const;

private:
    int capacity_;
    int across_ = 0;
    float pitch_ = 0;
    Rect tray_;
    std::vector<Rect> slots_;
};

} // namespace chimp::ui
