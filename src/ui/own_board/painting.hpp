#pragma once

#include "chimp/sort/board.hpp"

#include <optional>
#include <string>
#include <string_view>

// A board that is being painted. Its colours are tints, and they need not add up yet.

namespace chimp::ui {

/// A tint, or nothing for the eraser.
using TubeBrush = std::optional<int>;

/// By tint.
using BallCounts = std::array<int, sort::max_colours>;

inline constexpr int fewest_painted_tubes = sort::min_colours + 1;

BallCounts ball_counts(const sort::Board& board);

/// There are enough colours, and one tubeful of each.
bool adds_up(const sort::Board& board);

/// Repaints or takes out the ball at that height. Above the balls, it adds one or takes the top
/// one.
sort::Board painted(sort::Board board, int tube, int height, TubeBrush brush);

/// The first tube from this one on that is not full.
std::optional<int> tube_with_room(const sort::Board& board, int from);

/// Adds a ball to a tube that has room. A board that is blank, or ends in just two empty tubes,
/// grows or shrinks so that it ends in two.
sort::Board typed_into(const sort::Board& board, int tube, int tint);

std::optional<int> last_empty_tube(const sort::Board& board);

/// These give nothing if balls would be lost. The tube that goes is the last empty one.
std::optional<sort::Board> without_a_tube(const sort::Board& board);
std::optional<sort::Board> with_capacity(const sort::Board& board, int capacity);

/// For the save, with every place written: "AB..,C...,....".
std::string kept_text(const sort::Board& board);

/// Empty tubes if the text is no such board.
sort::Board kept_board(std::string_view text);

} // namespace chimp::ui
