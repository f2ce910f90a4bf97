#include "chimp/edit/level_analyser.hpp"

#include "chimp/files/level.hpp"
#include "chimp/solve/solver.hpp"

#include <algorithm>

namespace chimp::edit {
namespace {

void find_par(LevelAnalysis& analysis, solve::Budget budget) {
    analysis.search_result = solve::solve_with_pins(analysis.puzzle, analysis.pins, budget);
    if (analysis.search_result->verdict == solve::Verdict::unwinnable) {
        analysis.cause = solve::find_cause(analysis.puzzle.board, analysis.puzzle.start, budget);
    }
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

void LevelAnalyser::update(const Puzzle& puzzle, const solve::Pins& pins) {
    if (puzzle != analysis_.puzzle || pins != analysis_.pins) {
        job_.cancel();
        analysis_ = {.puzzle = puzzle, .pins = pins, .is_level = files::flaws(puzzle).empty()};
        stages_done_ = analysis_.is_level ? 0 : stages.size();
    }
    if (std::optional<LevelAnalysis> analysis = job_.take()) {
        analysis_ = std::move(*analysis);
        ++stages_done_;
        if (stages_done_ == stages_always_run &&
            analysis_.search_result.value().verdict == solve::Verdict::too_big) {
            stages_done_ = stages.size();
        }
    }
    if (!job_.busy() && stages_done_ < stages.size()) {
        job_.start([analysis = analysis_,
                    stage = stages[stages_done_]](const std::atomic<bool>& stop) mutable {
            stage(analysis, {.cancelled = &stop});
            return analysis;
        });
    }
}

} // namespace chimp::edit
