#include "chimp/solve/pins.hpp"

#include "search.hpp"

#include <algorithm>

namespace chimp::solve {

SearchResult solve_with_pins(const Puzzle& puzzle, const Pins& pins, Budget budget) {
    const SearchResult result = solve_position(puzzle.board, puzzle.start, budget);
    return is_answer(puzzle, pins.answer) ? with_win(result, pins.answer) : result;
}

SearchResult win_without(const Puzzle& puzzle, Idea idea, Budget budget, Method method) {
    const auto banned = can_occur(puzzle, idea) ? std::optional(idea) : std::nullopt;
    return run_search({puzzle.board, puzzle.start, budget, any_length, banned}, method);
}

PinCheck check_pins(const Puzzle& puzzle, const Pins& pins, Budget budget, Method method) {
    const bool answer_wins = is_answer(puzzle, pins.answer);
    PinCheck check{.answer_fails = !pins.answer.empty() && !answer_wins};
    for (const Idea need : pins.needs) {
        const SearchResult without = win_without(puzzle, need, budget, method);
        check.positions += without.positions;
        if (without.at_most()) {
            check.refuted.emplace(need, without.found);
        } else if (answer_wins && !uses(puzzle, pins.answer, need)) {
            check.refuted.emplace(need, pins.answer);
        } else if (without.verdict == Verdict::too_big) {
            check.unproved.push_back(need);
        }
    }
    return check;
}

Pins unrefuted_pins(Pins pins, const PinCheck& check) {
    if (check.answer_fails) {
        pins.answer.clear();
    }
    std::erase_if(pins.needs, [&](Idea need) { return check.refuted.contains(need); });
    return pins;
}

} // namespace chimp::solve
