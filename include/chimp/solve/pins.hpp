#pragma once

#include "chimp/solve/idea.hpp"
#include "chimp/solve/solve_position.hpp"

#include <map>

namespace chimp::solve {

/// What a designer wants to stay true of a level.
struct Pins {
    std::vector<Move> answer; ///< Moves that must still win, or empty if none are pinned.
    std::vector<Idea> needs;  ///< Ideas that every win must use, sorted.

    bool empty() const { return answer.empty() && needs.empty(); }

    friend bool operator==(const Pins&, const Pins&) = default;
};

/// Solves the puzzle from its start. A pinned answer that wins gives an upper bound on par, even if
/// the level is too big to search.
SearchResult solve_with_pins(const Puzzle& puzzle, const Pins& pins, Budget budget = {});

/// Solves the puzzle for a player who never uses the idea.
SearchResult win_without(const Puzzle& puzzle, Idea idea, Budget budget = {},
                         Method method = Method::any);

/// What the searches found out about a level's pins. A pin that is not listed here is proved.
struct PinCheck {
    bool answer_fails = false;
    std::map<Idea, std::vector<Move>> refuted; ///< False needs, each with a counterexample.
    std::vector<Idea> unproved;                ///< Needs whose search was too big.
    std::size_t positions = 0;                 ///< The total budget that the searches used.

    bool is_broken() const { return answer_fails || !refuted.empty(); }
    bool is_proved() const { return !is_broken() && unproved.empty(); }
};

PinCheck check_pins(const Puzzle& puzzle, const Pins& pins, Budget budget = {},
                    Method method = Method::any);

/// Returns the pins that the check did not prove false. An edit to the level must keep these.
Pins unrefuted_pins(Pins pins, const PinCheck& check);

} // namespace chimp::solve
