#pragma once

#include "chimp/sort/pour.hpp"

namespace chimp::sort {

/// For each colour, the tubes that have it on their floor, one bit each.
using Floors = std::array<unsigned, max_colours>;

constexpr Floors floors_of(const Board& board) {
    Floors floors{};
    for (int tube = 0; tube < board.tube_count(); ++tube) {
        if (!board[tube].empty()) {
            floors[board[tube][0]] |= 1U << tube;
        }
    }
    return floors;
}

/// Whether a legal pour lowers `bound`, told without making it.
constexpr bool lowers_bound(const Board& board, const Floors& floors, Pour pour) {
    const Tube source = board[pour.from];
    const unsigned its_floors = floors[source.top()];
    if (board[pour.to].empty()) {
        return its_floors == 0;
    }
    const bool merges = source.top_run() <= room(board, pour.to);
    const bool gives_up_last_floor = source.is_one_colour() && its_floors == 1U << pour.from;
    return merges && !gives_up_last_floor;
}

} // namespace chimp::sort
