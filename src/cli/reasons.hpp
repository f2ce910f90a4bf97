#pragma once

#include "chimp/rules/move.hpp"
#include "chimp/solve/solve_position.hpp"

// These functions put the reasons given by the rules and the solver into English.

namespace chimp::cli {

/// Returns nothing if the move is legal.
std::optional<std::string> why_illegal(const Board& board, const Position& position, Move move);

/// Says that the level cannot be won, with the cause if the solver can find a simple one.
std::string unwinnable_message(const Puzzle& puzzle, solve::Budget budget);

/// Formats par as "9" if it is proved, "12-14" if bounded, or "at least 12" if no win is known.
std::string par_text(const solve::SearchResult& search_result);

std::string too_big_message(solve::Budget budget);

} // namespace chimp::cli
