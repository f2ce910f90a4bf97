#include "chimp/sort/board.hpp"

#include <algorithm>

namespace chimp::sort {

bool is_sorted(const TubeBoard& board) {
    for (int tube = 0; tube < board.tube_count(); ++tube) {
        if (!board[tube].empty() && !is_complete(board, tube)) {
            return false;
        }
    }
    return true;
}

BoardSize size_of(const TubeBoard& board) {
    int balls = 0;
    for (const Tube tube : board) {
        balls += tube.size();
    }
    const int colours = balls / board.capacity();
    return {colours, board.tube_count() - colours, board.capacity()};
}

TubeBoard upside_down(const TubeBoard& board) {
    TubeBoard turned(board.tube_count(), board.capacity());
    for (int tube = 0; tube < board.tube_count(); ++tube) {
        for (Tube left = board[tube]; !left.empty(); left.pop(1)) {
            turned[tube].push(left.top());
        }
    }
    return turned;
}

TubeBoard with_tubes(const TubeBoard& board, int tubes) {
    TubeBoard resized(tubes, board.capacity());
    for (int tube = 0; tube < std::min(tubes, board.tube_count()); ++tube) {
        resized[tube] = board[tube];
    }
    return resized;
}

bool has_same_tubes(std::span<const Tube> a, std::span<const Tube> b) {
    if (a.size() != b.size()) {
        return false;
    }
    // The solver mostly compares boards with their tubes in the same order, so skip equal ones.
    std::array<std::uint32_t, max_tubes> only_a{};
    std::array<std::uint32_t, max_tubes> only_b{};
    int count = 0;
    for (std::size_t tube = 0; tube < a.size(); ++tube) {
        only_a[count] = a[tube].bits();
        only_b[count] = b[tube].bits();
        count += a[tube] == b[tube] ? 0 : 1;
    }
    // This avoids std::is_permutation, whose branches cost more than they save on so few tubes.
    int unmatched = 0;
    for (int one = 0; one < count; ++one) {
        int balance = 0;
        for (int other = 0; other < count; ++other) {
            balance += static_cast<int>(only_a[other] == only_a[one]) -
                       static_cast<int>(only_b[other] == only_a[one]);
        }
        unmatched |= balance;
    }
    return unmatched == 0;
}

} // namespace chimp::sort
