#pragma once

#include "chimp/session/attempt.hpp"
#include "chimp/sort/text.hpp"

namespace chimp::session {

class SortSolver;

/// Adapts Ball Sort to the interface that Attempt and Session expect.
struct SortGame {
    using Position = sort::TubeBoard;
    using Move = sort::Pour;
    using Solver = SortSolver;

    sort::TubeBoard dealt;

    Position start() const { return dealt; }
    static bool is_won(const Position& board) { return is_sorted(board); }
    static Position after(const Position& board, Move pour) { return sort::apply(board, pour); }

    static bool is_legal(const Position& board, Move pour) {
        return !is_won(board) && sort::is_legal(board, pour);
    }

    static std::optional<Move> read(std::string_view text) { return sort::parse_pour(text); }

    /// Two pours are never merged into one move.
    static bool continues(Move /*first*/, Move /*second*/) { return false; }
    static std::optional<Move> joined(Move /*first*/, Move /*second*/) { return std::nullopt; }
};

using SortAttempt = Attempt<SortGame>;

} // namespace chimp::session
