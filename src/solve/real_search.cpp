#include "real_search.hpp"

#include "trace_moves.hpp"

namespace chimp::solve {

std::optional<Path> RealSearch::find(const Packed& start, int moves) {
    path_.resize(static_cast<std::size_t>(moves) + 1);
    return reaches(start, moves) ? std::optional(path_) : std::nullopt;
}

std::vector<Move> RealSearch::first_of_same_length(Path path, const Board& board,
                                                   const Position& start) {
    const Relaxation& game = relaxed_.game();
    path_ = std::move(path);
    const int moves = static_cast<int>(path_.size()) - 1;
    return trace_moves(board, start, moves, game.banned(), [&](const Position& position, int left) {
        const Packed balls = game.board().pack(position).value();
        return balls == path_[static_cast<std::size_t>(left)] || reaches(balls, left);
    });
}

bool RealSearch::reaches(const Packed& balls, int moves) {
    if (!relaxed_.wins_within(balls, goal_ + moves)) {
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
    const std::optional<Idea> banned = relaxed_.game().banned();
    const PushShortlist* shortlist = relaxed_.shortlist();
    const bool must_get_nearer =
        shortlist != nullptr && !relaxed_.wins_within(balls, goal_ + moves - 1);
    Unpacked position(relaxed_.game().board());
    position.read(balls);
    const std::uint32_t lines = allowed_lines(banned, position);
    bool found = false;
    const auto attempt = [&](PackedMove change) {
        found = found || reaches(position.after(change), moves - 1);
    };
    for_each_bit(lines, [&](LineIndex index) {
        position.for_each_push(position.line(index), [&](PackedMove push) {
            if (allows(banned, push)) {
                attempt(push);
            }
        });
    });
    for_each_bit(lines, [&](LineIndex index) {
        const BallLine line = position.line(index);
        const unsigned worth_trying = must_get_nearer ? shortlist->destinations(line) : ~0U;
        for_each_bit(allowed_rolls(banned, position, line) & worth_trying, [&](unsigned place) {
            attempt({.mover = line.ball, .rested = position.moved(line, place)});
        });
    });
    return found;
}

} // namespace chimp::solve
