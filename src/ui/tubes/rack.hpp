#pragma once

#include "chimp/sort/board.hpp"
#include "chimp/ui/geometry.hpp"

#include <optional>
#include <vector>

namespace chimp::ui {

struct TubePlace {
    int tube = 0;
    int height = 0;
};

/// The layout of a Ball Sort board's tubes on the screen, in the rows that make the balls largest.
class Rack {
public:
    /// A numbered rack has room for a number under each tube. If `per_row` is given, each row but
    /// the last has that many tubes.
    Rack(Rect area, const sort::TubeBoard& board, float largest_pitch, bool is_numbered = false,
         std::optional<int> per_row = {});

    /// Returns the smallest number of tubes per row that does not make too many rows.
    static int min_tubes_per_row(const sort::TubeBoard& board);

    int tubes_per_row() const { return per_row_; }

    /// Returns the distance between the centres of two stacked balls.
    float pitch() const { return pitch_; }
    float ball_radius() const { return 0.485F * pitch_; }

    Rect tray() const { return tray_; }

    /// A slot is a tube and the space around it. The slots of a row touch, so no tap is lost.
    const std::vector<Rect>& slots() const { return slots_; }

    Rect glass(int tube) const;

    /// Returns the part of a tube's slot that is under its glass, where its number goes.
    Rect foot(int tube) const;

    /// Returns the centre of the ball at this height in a tube, where 0 is the lowest.
    Point ball_centre(int tube, int height) const;

    /// Returns the centre of a ball that is just above the tube's opening.
    Point mouth(int tube) const;

    std::optional<int> tube_at(Point point) const;

private:
    int capacity_;
    int per_row_ = 0;
    float pitch_ = 0;
    Rect tray_;
    std::vector<Rect> slots_;
};

} // namespace chimp::ui
