#pragma once

#include "board/ball_pose.hpp"
#include "chimp/ui/view.hpp"

namespace chimp::ui {

/// Returns the size in cells of the tray, which is the board plus the rim around it.
Size tray_in_cells(const Board& board);

/// Returns the size of the largest tray that fits `room` with cells of at most `largest_cell`.
Size tray_size(const Board& board, Size room, float largest_cell);

/// Returns the grid of the largest tray that fits the box, centred in it.
Grid grid_in(const Board& board, Rect box);

/// Returns the cell under a point on the screen. That cell may be off the board.
Cell cell_at(Grid grid, Point point);

/// A brief animated change to how the ball on one cell is drawn.
struct BallEffect {
    Cell cell;
    Point stretch{1, 1};
    float glow = 0; ///< This fades from 1 to 0 after the ball fills its ring.
};

/// Everything that is needed to draw a position in one frame.
struct SeenPosition {
    const Board& board;
    const Position& position;
    Grid grid;
    std::optional<BallPose> pose; ///< The one ball, if any, that is drawn away from its cell.
    bool held = false;            ///< The player is holding the ball in `pose`.
    float pulse = 1;              ///< How strongly two bumping balls show their shared colour.
    std::vector<BallEffect> effects;
    std::optional<Cell> chosen; ///< The ball whose home dot add_home() will draw.
    bool is_shaped = false;     ///< Walls that connect to the outside are cut away.
};

/// Adds what lies under the balls: the tray, filled rings, home dots and the rails to them.
void add_ground(View& view, const SeenPosition& seen);

/// Adds the home dot of a held or chosen ball, moved aside if any ball covers it.
void add_home(View& view, const SeenPosition& seen, Ball ball, bool hovered);

/// Adds the balls, squashed where they touch, and the badges of the rings under them.
void add_balls(View& view, const SeenPosition& seen);

/// Adds the ground and then the balls, for a picture that needs no move markers.
void add_position(View& view, const SeenPosition& seen);

} // namespace chimp::ui
