#pragma once

#include "chimp/sort/board.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace chimp::sort {

/// A move: the top run of one tube goes into another, as much of it as fits.
struct Pour {
    int from = 0;
    int to = 0;

    friend constexpr bool operator==(const Pour&, const Pour&) = default;
};

enum class PourError : std::uint8_t { no_such_tube, same_tube, empty, full, other_colour };

/// Returns why the pour is illegal, or nothing if it is legal.
std::optional<PourError> objection(const TubeBoard& board, Pour pour);

bool is_legal(const TubeBoard& board, Pour pour);

/// Returns how many balls the pour moves. The pour must be legal.
constexpr int poured_count(const TubeBoard& board, Pour pour) {
    return std::min(board[pour.from].top_run(), room(board, pour.to));
}

/// Makes the pour, which must be legal.
constexpr void apply_in_place(TubeBoard& board, Pour pour) {
    const int count = poured_count(board, pour);
    for (int ball = 0; ball < count; ++ball) {
        board[pour.to].push(board[pour.from].top());
    }
    board[pour.from].pop(count);
}

constexpr TubeBoard apply(TubeBoard board, Pour pour) {
    apply_in_place(board, pour);
    return board;
}

/// Lists the legal pours worth trying, ordered by `from` and then `to`. Only the first empty tube
/// is used, and a tube of one colour is never poured into it.
std::vector<Pour> choices(const TubeBoard& board);

} // namespace chimp::sort
