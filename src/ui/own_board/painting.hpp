#pragma once

#include "kit/requests.hpp"

#include "chimp/sort/board.hpp"

#include <optional>
#include <string>
#include <string_view>

// A board that is being painted. Its colours need not add up yet, and its balls may have gaps under
// them.

namespace chimp::ui {

/// A tint, or nothing for an empty place and for the eraser.
using TubeBrush = std::optional<int>;

/// The places of one tube, from its floor up.
using PaintedTube = std::vector<TubeBrush>;

struct Painting {
    std::vector<PaintedTube> tubes; ///< There is at least one, and all are of the same height.
    OwnLabels labels;

    int tube_count() const { return static_cast<int>(tubes.size()); }
    int capacity() const { return static_cast<int>(tubes.front().size()); }

    friend bool operator==(const Painting&, const Painting&) = default;
};

inline constexpr int fewest_painted_tubes = sort::min_colours + 1;

Painting painting_of(const sort::Board& board, OwnLabels labels = {});

/// The board that is left when every ball has fallen as far as it can.
sort::Board settled(const Painting& painting);

/// By tint.
using BallCounts = std::array<int, sort::max_colours>;

BallCounts ball_counts(const sort::Board& board);

/// The first tube that has a gap under a ball.
std::optional<int> tube_with_gap(const Painting& painting);

/// True if there are enough colours, one tubeful of each, and no gaps under balls.
bool is_whole(const Painting& painting);

/// The place that is painted when only the tube is chosen: the lowest empty one for a colour, and
/// the highest ball for the eraser.
std::optional<int> next_place(const PaintedTube& tube, TubeBrush brush);

/// The first tube from this one on that is not full.
std::optional<int> tube_with_room(const Painting& painting, int from);

/// Adds a ball to a tube that has room. A board that is blank, or ends in just two empty tubes,
/// grows or shrinks so that it ends in two.
Painting typed_into(Painting painting, int tube, int tint);

/// The whole board, if only one colour is short, there is no doubt where its balls go, and some
/// room is left to pour into. A colour that has no ball yet is the brush's, or else the first that
/// is unused.
std::optional<Painting> with_rest_filled(const Painting& painting, TubeBrush brush);

/// These give nothing if balls would be lost. The tube that goes is the last empty one.
std::optional<Painting> with_tube_count(Painting painting, int tubes);
std::optional<Painting> with_capacity(Painting painting, int capacity);

/// For the save, with every place written: "AB..,C...,....".
std::string saved_text(const Painting& painting);

/// Gives empty tubes if the text is no such board.
Painting saved_painting(std::string_view text, OwnLabels labels);

} // namespace chimp::ui
