#include "real_search.hpp"

#include "trace_moves.hpp"

namespace chimp::solve {

std::optional<Path> RealSearch::find(const Packed& start, int moves) {
    path_.resize(static_cast<std::size_t>(moves) + 1);
    return reaches(start, moves) ? std::optional(path_) : std::nullopt;
}

std::vector<Move> RealSearch::first_of_same_length(Path path, const Board& board,
                                                   const Position& start) {
    path_ = std::move(path);
    const int moves = static_cast<int>(path_.size()) - 1;
    return trace_moves(board, start, moves, banned_, [&](const Position& position, int left) {
        const Packed balls = board_.pack(position).value();
        return balls == path_[static_cast<std::size_t>(left)] || reaches(balls, left);
    });
}

bool RealSearch::reaches(const Packed& balls, int moves) {
    if (!guide_.wins_within(balls, goal_ + moves)) {
        return false;
    }
    if (moves > 0) {
        int& failed = failed_depths_[balls];
        if (failed >= moves || !some_move_reaches(balls, moves)) {
            failed = std::max(failed, moves);
            return false;
        }
    }
    path_[static_cast<std::size_t>(moves)] = balls;
    return true;
}

bool RealSearch::some_move_reaches(const Packed& balls, int moves) {
    const PushShortlist* shortlist = guide_.shortlist();
    const bool must_get_nearer =
        shortlist != nullptr && !guide_.wins_within(balls, goal_ + moves - 1);
    Unpacked position(board_);
    position.read(balls);
    bool found = false;
    for_each_move(
        position, banned_,
        [&](PackedMove change) { found = found || reaches(position.after(change), moves - 1); },
        [&](const BallLine& line) {
            return must_get_nearer ? shortlist->destinations(line) : ~0U;
        });
    return found;
}

} // namespace chimp::solve
