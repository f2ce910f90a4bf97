#include "chimp/edit/inspector.hpp"

#include "chimp/files/level.hpp"
#include "chimp/solve/solver.hpp"

#include <algorithm>

namespace chimp::edit {
namespace {

void find_par(Findings& found, solve::Budget budget) {
    found.outlook = solve::pinned_outlook(found.puzzle, found.pins, budget);
    if (found.outlook->verdict == solve::Verdict::unwinnable) {
        found.cause = solve::find_cause(found.puzzle.board, found.puzzle.start, budget);
    }
}

void check_pins(Findings& found, solve::Budget budget) {
    found.pin_check = solve::check_pins(found.puzzle, found.pins, budget);
    found.avoiding = found.pin_check->refuted;
}

void count_positions(Findings& found, solve::Budget budget) {
    solve::Solver solver(found.puzzle);
    solver.map_level(budget);
    if (const std::optional<solve::Map>& map = solver.map()) {
        found.positions = map->positions();
        found.lost = map->lost();
    }
}

void find_needs(Findings& found, solve::Budget budget) {
    found.needs = solve::needs(found.puzzle, budget);
    for (const solve::Technique technique :
         solve::techniques_in(found.puzzle, found.outlook.value().found)) {
        if (solve::Outlook without = solve::win_without(found.puzzle, technique, budget);
            !without.found.empty()) {
            found.avoiding.emplace(technique, std::move(without.found));
        }
    }
}

void find_useless(Findings& found, solve::Budget budget) {
    found.useless = solve::useless(found.puzzle, found.pins, budget);
}

void find_ways(Findings& found, solve::Budget budget) {
    constexpr std::size_t a_moment = 300'000;
    found.ways = solve::ways_to_win(found.puzzle, {a_moment, budget.cancelled});
}

constexpr std::array questions{find_par,     check_pins, find_needs,
                               find_useless, find_ways,  count_positions};

/// The questions after these are not asked of a level whose par is too big to prove.
constexpr std::size_t always_asked = 2;

} // namespace

std::optional<int> Findings::par() const {
    const bool is_proved = outlook && outlook->verdict == solve::Verdict::winnable;
    return is_proved ? std::optional(outlook->at_least) : std::nullopt;
}

void Inspector::follow(const Puzzle& puzzle, const solve::Pins& pins) {
    if (puzzle != findings_.puzzle || pins != findings_.pins) {
        job_.cancel();
        findings_ = {.puzzle = puzzle, .pins = pins, .is_level = files::flaws(puzzle).empty()};
        answered_ = findings_.is_level ? 0 : questions.size();
    }
    if (std::optional<Findings> found = job_.take()) {
        findings_ = std::move(*found);
        ++answered_;
        if (answered_ == always_asked &&
            findings_.outlook.value().verdict == solve::Verdict::too_big) {
            answered_ = questions.size();
        }
    }
    if (!job_.busy() && answered_ < questions.size()) {
        job_.start([found = findings_,
                    question = questions[answered_]](const std::atomic<bool>& stop) mutable {
            question(found, {.cancelled = &stop});
            return found;
        });
    }
}

} // namespace chimp::edit
