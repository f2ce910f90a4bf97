#pragma once

#include "chimp/solve/outlook.hpp"
#include "chimp/solve/technique.hpp"

#include <map>

namespace chimp::solve {

/// What a designer wants to stay true of a level.
struct Pins {
    std::vector<Move> answer;     ///< These moves win. Empty if none are pinned.
    std::vector<Technique> needs; ///< No win does without any one of these. Sorted.

    bool empty() const { return answer.empty() && needs.empty(); }

    friend bool operator==(const Pins&, const Pins&) = default;
};

/// The outlook at the start. A pinned answer that wins is a known win, however big the level.
Outlook pinned_outlook(const Puzzle& puzzle, const Pins& pins, Budget budget = {});

/// The wins that never use the technique.
Outlook win_without(const Puzzle& puzzle, Technique technique, Budget budget = {});

/// What the searches found out about a level's pins. A pin that is not listed here is proved.
struct PinCheck {
    bool answer_fails = false;
    std::map<Technique, std::vector<Move>> refuted; ///< Each need with a win that does without it.
    std::vector<Technique> unproved;                ///< The needs whose search was too big.

    bool is_broken() const { return answer_fails || !refuted.empty(); }
    bool is_proved() const { return !is_broken() && unproved.empty(); }
};

PinCheck check_pins(const Puzzle& puzzle, const Pins& pins, Budget budget = {});

/// The pins that the check did not prove false, which a change to the level must not break.
Pins standing_pins(Pins pins, const PinCheck& check);

} // namespace chimp::solve
