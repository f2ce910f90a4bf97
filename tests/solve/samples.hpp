#pragma once

#include "solve/plain_map.hpp"
#include "support/boards.hpp"

#include <vector>

namespace chimp::test {

/// A puzzle with its map as the plain mapper has it.
struct Sample {
    Puzzle puzzle;
    plain::Map plain;

    std::optional<int> par() const { return plain.at(puzzle.start).remaining; }

    /// How many positions are fewer than this many moves from the start.
    std::size_t nearer_than(int moves) const;
};

/// Random boards, some with balls away from home, and boards built to be awkward.
const std::vector<Sample>& samples();

/// Narrows the technique to a colour that the puzzle's first and last balls are likely to use it
/// with.
solve::Idea in_a_colour(solve::Technique technique, const Puzzle& puzzle);

/// Draws the puzzle as text, for Catch2's INFO.
std::string drawn(const Puzzle& puzzle);

/// Returns a board with sixteen balls on open floor, which has more positions than any budget.
Puzzle crowded_board();

} // namespace chimp::test
