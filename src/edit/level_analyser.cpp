#include "chimp/edit/level_analyser.hpp"

#include "chimp/files/level.hpp"
#include "chimp/solve/solver.hpp"

#include <algorithm>
#include <new>

namespace chimp::edit {
namespace {

void find_par(LevelAnalysis& analysis, solve::Budget budget) {
    analysis.search_result = solve::solve_with_pins(analysis.puzzle, analysis.pins, budget);
    if (analysis.search_result->verdict == solve::Verdict::unwinnable) {
        analysis.cause = solve::find_cause(analysis.puzzle.board, analysis.puzzle.start, budget);
    }
}

/// Searches again for a par that is unproved, and keeps the better of each bound.
void narrow_par(LevelAnalysis& analysis, solve::Budget budget) {
    const solve::SearchResult before = analysis.search_result.value();
    try {
        find_par(analysis, budget);
    } catch (const std::bad_alloc&) {
        return; // Running out of memory counts as a search that was too big.
    }
    analysis.search_result = solve::combined(analysis.search_result.value(), before);
}

void check_pins(LevelAnalysis& analysis, solve::Budget budget) {
    analysis.pin_check = solve::check_pins(analysis.puzzle, analysis.pins, budget);
    analysis.wins_without = analysis.pin_check->refuted;
}

void count_positions(LevelAnalysis& analysis, solve::Budget budget) {
    solve::Solver solver(analysis.puzzle);
    solver.map_level(budget);
    if (const std::optional<solve::Map>& map = solver.map()) {
        analysis.positions = map->positions();
        analysis.dead_ends = map->lost();
    }
}

void find_needs(LevelAnalysis& analysis, solve::Budget budget) {
    analysis.needs = solve::needs(analysis.puzzle, budget);
    for (const solve::Technique technique :
         solve::techniques_in(analysis.puzzle, analysis.search_result.value().found)) {
        if (solve::SearchResult without = solve::win_without(analysis.puzzle, technique, budget);
            !without.found.empty()) {
            analysis.wins_without.emplace(technique, std::move(without.found));
        }
    }
}

void find_useless(LevelAnalysis& analysis, solve::Budget budget) {
    analysis.useless = solve::useless_pieces(analysis.puzzle, analysis.pins, budget);
}

void find_ideas(LevelAnalysis& analysis, solve::Budget budget) {
    analysis.ideas = solve::needed_ideas(analysis.puzzle, budget);
}

void find_ways(LevelAnalysis& analysis, solve::Budget budget) {
    constexpr std::size_t max_positions = 300'000;
    analysis.ways = solve::ways_to_win(analysis.puzzle, {max_positions, budget.cancelled});
}

constexpr std::array stages{find_par,   check_pins, find_needs,     find_useless,
                            find_ideas, find_ways,  count_positions};

/// Only the first two stages are run on a level that is too big for its par to be proved.
constexpr std::size_t stages_always_run = 2;

bool is_unproved(const LevelAnalysis& analysis) {
    return analysis.search_result && analysis.search_result->verdict == solve::Verdict::too_big;
}

} // namespace

std::optional<int> LevelAnalysis::par() const {
    const bool is_proved = search_result && search_result->verdict == solve::Verdict::winnable;
    return is_proved ? std::optional(search_result->at_least) : std::nullopt;
}

bool LevelAnalysis::is_needed(solve::Idea idea) const {
    const auto is_the_idea = [idea](solve::Idea other) { return other == idea; };
    return (needs && std::ranges::any_of(*needs, is_the_idea)) ||
           (ideas && std::ranges::any_of(*ideas, is_the_idea));
}

void LevelAnalyser::update(const Puzzle& puzzle, const solve::Pins& pins, bool may_keep_thinking) {
    if (puzzle != analysis_.puzzle || pins != analysis_.pins) {
        job_.cancel();
        analysis_ = {.puzzle = puzzle, .pins = pins, .is_level = files::flaws(puzzle).empty()};
        stages_done_ = analysis_.is_level ? 0 : stages.size();
        next_budget_ = 1;
    }
    if (std::optional<LevelAnalysis> analysis = job_.take()) {
        collect(std::move(*analysis));
    }
    if (keeps_thinking() && !may_keep_thinking) {
        job_.cancel();
    }
    if (job_.busy()) {
        return;
    }
    if (has_stages_left()) {
        start(stages[stages_done_], budgets_.front());
    } else if (may_keep_thinking && is_unproved(analysis_) && next_budget_ < budgets_.size()) {
        start(narrow_par, budgets_[next_budget_]);
    }
}

bool LevelAnalyser::has_stages_left() const {
    return stages_done_ < stages.size();
}

void LevelAnalyser::collect(LevelAnalysis analysis) {
    analysis_ = std::move(analysis);
    if (!has_stages_left()) {
        ++next_budget_;
    } else if (++stages_done_ == stages_always_run && is_unproved(analysis_)) {
        stages_done_ = stages.size();
    }
}

void LevelAnalyser::start(Stage stage, std::size_t positions) {
    job_.start([analysis = analysis_, stage, positions](const std::atomic<bool>& stop) mutable {
        stage(analysis, {positions, &stop});
        return analysis;
    });
}

} // namespace chimp::edit
