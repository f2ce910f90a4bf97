#pragma once

#include "kit/requests.hpp"

#include "chimp/sort/board.hpp"

#include <optional>
#include <string>
#include <string_view>

// A painting is a Ball Sort board that the player is still entering. Unlike a sort::TubeBoard, it
// may have gaps under its balls, and its colours need not have one tubeful each.

namespace chimp::ui {

/// A tint, or nothing for an empty place and for the eraser.
using OptionalTint = std::optional<int>;

/// The places of one tube, from its floor up.
using PaintedTube = std::vector<OptionalTint>;

struct Painting {
    std::vector<PaintedTube> tubes; ///< There is at least one, and all are of the same height.
    OwnLabels labels;

    int tube_count() const { return static_cast<int>(tubes.size()); }
    int capacity() const { return static_cast<int>(tubes.front().size()); }

    friend bool operator==(const Painting&, const Painting&) = default;
};

inline constexpr int min_painted_tubes = sort::min_colours + 1;

Painting painting_of(const sort::TubeBoard& board, OwnLabels labels = {});

/// Returns the board that results when every ball falls as far down its tube as it can.
sort::TubeBoard settled_board(const Painting& painting);

/// The number of balls of each tint.
using BallCounts = std::array<int, sort::max_colours>;

BallCounts ball_counts(const sort::TubeBoard& board);

std::optional<int> tube_with_gap(const Painting& painting);

/// Returns true if there are enough colours, one tubeful of each, and no gaps under balls.
bool is_valid_board(const Painting& painting);

/// Returns the height to paint when the player chooses only a tube: the lowest empty place for a
/// colour, and the highest ball for the eraser.
std::optional<int> next_place(const PaintedTube& tube, OptionalTint brush);

/// Returns the first tube that is not full, searching from tube `from` onwards.
std::optional<int> tube_with_room(const Painting& painting, int from);

/// Adds a ball to a tube that has room. A board that is blank, or ends in just two empty tubes,
/// grows or shrinks so that it ends in two.
Painting typed_into(Painting painting, int tube, int tint);

/// Completes the board, if only one colour lacks balls, their places are certain, and room is left
/// to pour into. If that colour has no ball yet, the brush's or else the first unused one is taken.
std::optional<Painting> with_rest_filled(const Painting& painting, OptionalTint brush);

/// These return nothing if balls would be lost. Tubes are removed starting with the last empty one.
std::optional<Painting> with_tube_count(Painting painting, int tubes);
std::optional<Painting> with_capacity(Painting painting, int capacity);

/// Writes the painting for the save, with a dot for each empty place: "AB..,C...,....".
std::string saved_text(const Painting& painting);

/// Reads what saved_text() wrote. A damaged text gives a painting of empty tubes.
Painting saved_painting(std::string_view text, OwnLabels labels);

} // namespace chimp::ui
