#include "chimp/sort/pour.hpp"

#include "choices.hpp"

namespace chimp::sort {

std::optional<PourError> objection(const TubeBoard& board, Pour pour) {
    const auto exists = [&](int tube) { return tube >= 0 && tube < board.tube_count(); };
    if (!exists(pour.from) || !exists(pour.to)) {
        return PourError::no_such_tube;
    }
    if (pour.from == pour.to) {
        return PourError::same_tube;
    }
    if (board[pour.from].empty()) {
        return PourError::empty;
    }
    if (room(board, pour.to) == 0) {
        return PourError::full;
    }
    if (!board[pour.to].empty() && board[pour.to].top() != board[pour.from].top()) {
        return PourError::other_colour;
    }
    return std::nullopt;
}

bool is_legal(const TubeBoard& board, Pour pour) {
    return !objection(board, pour);
}

std::vector<Pour> choices(const TubeBoard& board) {
    std::vector<Pour> pours;
    for_each_choice(board, [&](Pour pour) { pours.push_back(pour); });
    return pours;
}

} // namespace chimp::sort
