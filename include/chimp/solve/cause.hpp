#pragma once

#include "chimp/rules/position.hpp"
#include "chimp/solve/budget.hpp"

#include <optional>

namespace chimp::solve {

/// A simple reason why a position is lost. If `ring` is set, no ball of its colour can reach it.
/// Otherwise there is a shortage: the rings need more of one primary than the balls hold.
struct LossCause {
    Colour colour = Colour::none; ///< The ring's colour, or the primary that is short.
    std::optional<Cell> ring;     ///< The first unreachable ring in reading order.
    int wanted = 0;               ///< In a shortage, how many rings need the primary.
    int held = 0;                 ///< In a shortage, how many balls hold the primary.

    friend bool operator==(const LossCause&, const LossCause&) = default;
};

/// Returns nothing if the position can be won, if each ring can be filled but not all at once, or
/// if the budget is too small to tell. It runs searches, so keep it off the main thread.
std::optional<LossCause> find_cause(const Board& board, const Position& position,
                                    Budget budget = {});

} // namespace chimp::solve
