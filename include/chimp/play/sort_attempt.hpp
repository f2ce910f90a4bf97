#pragma once

#include "chimp/play/attempt.hpp"
#include "chimp/sort/text.hpp"

namespace chimp::play {

/// Ball Sort, as an Attempt needs to know it.
struct SortRules {
    using Position = sort::Board;
    using Move = sort::Pour;

    sort::Board dealt;

    Position start() const { return dealt; }

    static bool is_legal(const Position& board, Move pour) {
        return !is_won(board) && sort::is_legal(board, pour);
    }

    static Position after(const Position& board, Move pour) { return sort::apply(board, pour); }
    static bool is_won(const Position& board) { return is_sorted(board); }
    static std::string write(Move pour) { return name(pour); }
    static std::optional<Move> read(std::string_view text) { return sort::parse_pour(text); }
};

using SortAttempt = Attempt<SortRules>;

} // namespace chimp::play
