#include "chimp/solve/study.hpp"

#include "search.hpp"

namespace chimp::solve {
namespace {

enum class Goal : std::uint8_t { any_win, par };

std::optional<std::vector<Technique>> needed_for(Goal goal, const Puzzle& puzzle, Budget budget,
                                                 Method method) {
    const auto& [board, start] = puzzle;
    const SearchResult with_all = run_search({board, start, budget}, method);
    if (with_all.verdict == Verdict::too_big && (goal == Goal::par || with_all.found.empty())) {
        return std::nullopt;
    }
    const int at_most = goal == Goal::par ? with_all.at_least : any_length;
    std::vector<Technique> needed;
    // Only a technique that this answer uses can be needed, since it wins without the others.
    for (const Technique technique : techniques_in(puzzle, with_all.found)) {
        const SearchResult without =
            run_search({board, start, budget, at_most, technique, false}, method);
        if (without.verdict == Verdict::unwinnable) {
            needed.push_back(technique);
        } else if (!without.at_most()) {
            return std::nullopt;
        }
    }
    return needed;
}

} // namespace

std::optional<std::vector<Technique>> needs(const Puzzle& puzzle, Budget budget, Method method) {
    return needed_for(Goal::any_win, puzzle, budget, method);
}

std::optional<std::vector<Technique>> par_needs(const Puzzle& puzzle, Budget budget,
                                                Method method) {
    return needed_for(Goal::par, puzzle, budget, method);
}

} // namespace chimp::solve
