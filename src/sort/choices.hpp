#pragma once

#include "chimp/sort/pour.hpp"

#include <utility>

namespace chimp::sort {

/// Calls `visit` with each pour of choices(), without trying every pair of tubes or allocating.
template <class Visit>
void for_each_choice(const TubeBoard& board, Visit visit) {
    // Each mask has one bit for each tube. The masks are built without branches, because the
    // processor would often mispredict them.
    std::array<unsigned, max_colours + 1> with_room{};
    const auto tubes_accepting = [&](Tube tube) -> unsigned& { return with_room[tube.top() + 1]; };
    for (int tube = 0; tube < board.tube_count(); ++tube) {
        tubes_accepting(board[tube]) |=
            static_cast<unsigned>(board[tube].has_fewer_than(board.capacity())) << tube;
    }
    const unsigned empties = std::exchange(tubes_accepting(Tube{}), 0);
    unsigned sources = 0;
    for (int tube = 0; tube < board.tube_count(); ++tube) {
        sources |=
            static_cast<unsigned>(((tubes_accepting(board[tube]) & ~(1U << tube)) | empties) != 0)
            << tube;
    }
    for (sources &= ~empties; sources != 0; sources &= sources - 1) {
        const int from = std::countr_zero(sources);
        unsigned targets = tubes_accepting(board[from]) & ~(1U << from);
        if (empties != 0 && !board[from].is_one_colour()) {
            targets |= 1U << std::countr_zero(empties);
        }
        for (; targets != 0; targets &= targets - 1) {
            visit(Pour{from, std::countr_zero(targets)});
        }
    }
}

/// Returns true if this legal pour leaves its target full of one colour.
constexpr bool completes(const TubeBoard& board, Pour pour) {
    return board[pour.from].top_run() == room(board, pour.to) && board[pour.to].is_one_colour();
}

} // namespace chimp::sort
