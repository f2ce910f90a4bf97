#include "chimp/solve/study.hpp"

#include "search.hpp"

namespace chimp::solve {
namespace {

enum class Goal : std::uint8_t { any_win, par };

/// `used_in` lists the techniques or the ideas that an answer uses.
template <class Need>
std::optional<std::vector<Need>>
needed_for(Goal goal, const Puzzle& puzzle, Budget budget, Method method,
           std::vector<Need> (*used_in)(const Puzzle&, const std::vector<Move>&)) {
    const auto& [board, start] = puzzle;
    const SearchResult with_all = run_search({board, start, budget}, method);
    if (with_all.verdict == Verdict::too_big && (goal == Goal::par || with_all.found.empty())) {
        return std::nullopt;
    }
    const int at_most = goal == Goal::par ? with_all.at_least : any_length;
    std::vector<Need> needed;
    // Only what this answer uses can be needed, since it wins without anything else.
    for (const Need need : used_in(puzzle, with_all.found)) {
        const SearchResult without =
            run_search({board, start, budget, at_most, need, false}, method);
        if (without.verdict == Verdict::unwinnable) {
            needed.push_back(need);
        } else if (!without.at_most()) {
            return std::nullopt;
        }
    }
    return needed;
}

} // namespace

std::optional<std::vector<Technique>> needs(const Puzzle& puzzle, Budget budget, Method method) {
    return needed_for(Goal::any_win, puzzle, budget, method, techniques_in);
}

std::optional<std::vector<Technique>> par_needs(const Puzzle& puzzle, Budget budget,
                                                Method method) {
    return needed_for(Goal::par, puzzle, budget, method, techniques_in);
}

std::optional<std::vector<Idea>> needed_ideas(const Puzzle& puzzle, Budget budget) {
    return needed_for(Goal::any_win, puzzle, budget, Method::any, ideas_in);
}

} // namespace chimp::solve
