#pragma once

#include "chimp/sort/text.hpp"

#include <random>

namespace chimp::test {

inline sort::TubeBoard tubes(std::string_view text) {
    return sort::read_board(text).board.value();
}

/// Makes a small board of any capacity, with its balls scattered as in the middle of a game.
inline sort::TubeBoard scattered_tubes(std::uint32_t seed) {
    std::mt19937 random(seed);
    const auto below = [&](int count) { return static_cast<int>(random() % count); };
    const int capacity = sort::min_capacity + below(4);
    const int colour_count = 2 + below(capacity > 4 ? 2 : 3);
    sort::TubeBoard board(colour_count + 1 + below(2), capacity);
    std::vector<int> balls;
    for (int colour = 0; colour < colour_count; ++colour) {
        balls.insert(balls.end(), capacity, colour);
    }
    const int in_use = colour_count + below(board.tube_count() - colour_count + 1);
    while (!balls.empty()) {
        const auto ball = balls.begin() + below(static_cast<int>(balls.size()));
        if (const int tube = below(in_use); room(board, tube) > 0) {
            board[tube].push(*ball);
            balls.erase(ball);
        }
    }
    return board;
}

} // namespace chimp::test
