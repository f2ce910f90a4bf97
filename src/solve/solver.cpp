#include "chimp/solve/solver.hpp"

#include "level_size.hpp"

#include <algorithm>
#include <utility>

namespace chimp::solve {
namespace {

SearchResult limited_to(SearchResult result, int at_most) {
    return result.at_least > at_most ? SearchResult{Verdict::unwinnable} : std::move(result);
}

} // namespace

Solver::Solver(Puzzle puzzle) : puzzle_(std::move(puzzle)) {}

SearchResult Solver::solve(const Position& position, Budget budget, int at_most) {
    if (seems_small(puzzle_.board, puzzle_.start)) {
        map_level({std::min(budget.positions, quick_map_positions), budget.cancelled});
    }
    if (map_ && map_->contains(position)) {
        return limited_to(solve_position(*map_, position), at_most);
    }
    SearchResult known = cached(position);
    if (known.verdict == Verdict::too_big) {
        known = combined(solve_position(puzzle_.board, position, budget, at_most), known);
        const bool is_only_too_long = known.verdict == Verdict::unwinnable && at_most != any_length;
        if (!is_only_too_long && !is_cancelled(budget)) {
            cache_along_win(position, known);
        }
    }
    return limited_to(std::move(known), at_most);
}

void Solver::map_level(Budget budget) {
    if (map_ || budget.positions <= failed_budget_) {
        return;
    }
    if (!exceeds_budget({puzzle_.board, puzzle_.start, budget}, any_length)) {
        map_ = map_positions(puzzle_.board, puzzle_.start, budget);
    }
    if (!map_ && !is_cancelled(budget)) {
        failed_budget_ = budget.positions;
    }
}

SearchResult Solver::cached(const Position& position) const {
    const auto entry = std::ranges::find(cache_, position, &CacheEntry::position);
    return entry != cache_.end() ? entry->result : SearchResult{};
}

/// Caches the result for this position, and for every later position along the result's win.
void Solver::cache_along_win(Position position, SearchResult result) {
    constexpr std::ptrdiff_t max_cached = 2'000;
    if (std::ssize(cache_) > max_cached) {
        cache_.erase(cache_.begin(), cache_.end() - max_cached / 2);
    }
    result.positions = 0;
    for (;;) {
        if (const SearchResult before = cached(position); before.verdict == Verdict::too_big) {
            std::erase_if(cache_, [&](const CacheEntry& old) { return old.position == position; });
            cache_.push_back({position, merged(result, before)});
        }
        if (result.found.size() <= 1) {
            return;
        }
        position = apply(puzzle_.board, position, result.found.front());
        result.found.erase(result.found.begin());
        result.at_least = std::max(result.at_least - 1, 1);
    }
}

SearchResult solve_position(const Map& map, const Position& position) {
    ShortestAnswer answer = shortest_answer(map, position);
    return {answer.verdict, static_cast<int>(answer.moves.size()), std::move(answer.moves)};
}

} // namespace chimp::solve
