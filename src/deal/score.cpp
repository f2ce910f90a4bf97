#include "score.hpp"

#include "chimp/deal/requirement.hpp"
#include "chimp/solve/study.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

namespace chimp::deal {
namespace {

/// Statistics about the moves of an answer.
struct AnswerStats {
    int moves = 0;
    int pushes = 0;
    int filter_repeats = 0;       ///< The most pushes into any one filter.
    Colour pushed = Colour::none; ///< The primaries of the balls that mix or go into a filter.
    std::set<solve::Technique> techniques;
};

AnswerStats stats_of(const Puzzle& puzzle, const std::vector<Move>& answer) {
    AnswerStats stats;
    std::map<Cell, int> filter_uses;
    Position position = puzzle.start;
    for (const Move move : answer) {
        ++stats.moves;
        if (move.kind == MoveKind::push) {
            ++stats.pushes;
            const Outcome change = outcome(puzzle.board, position, move);
            stats.pushed = mix(stats.pushed, mix(change.mover.colour, change.born.value().colour));
        }
        if (puzzle.board[move.to].ground == Ground::filter) {
            stats.filter_repeats = std::max(stats.filter_repeats, ++filter_uses[move.to]);
        }
        for (const solve::Technique technique : solve::core_techniques) {
            if (solve::uses(puzzle.board, position, move, technique)) {
                stats.techniques.insert(technique);
            }
        }
        position = apply(puzzle.board, position, move);
    }
    return stats;
}

/// Rejects the two dull ways to a high par: many rolls with few pushes, and reusing one filter.
bool has_varied_moves(const AnswerStats& stats) {
    constexpr int max_moves_per_push = 5;
    return stats.pushes * max_moves_per_push >= stats.moves &&
           stats.filter_repeats <= std::max(2, stats.moves / 4);
}

bool pushes_its_neutrals(const AnswerStats& stats, DealRequest request) {
    return holds(stats.pushed, request.wanted_neutrals());
}

/// Tiny puzzles are rejected because there are so few that different seeds would deal the same one.
bool is_tiny(const Puzzle& puzzle, Difficulty difficulty) {
    const std::size_t things = solve::pieces(puzzle).size() + puzzle.board.rings().size();
    const std::size_t cells = puzzle.board.cells().size();
    if (difficulty == Difficulty::easy) {
        return things < 4 || cells < 12;
    }
    const std::size_t fewest_things = difficulty == Difficulty::medium ? 7 : 6;
    return things < fewest_things || cells < (things == 6 ? 20U : 15U);
}

/// Pushes and techniques earn points. Rings cost points, as each only adds a plain final roll.
int points_for(const Puzzle& puzzle, const AnswerStats& stats, const Recipe& recipe) {
    const int rings = static_cast<int>(puzzle.board.rings().size());
    const int pieces = static_cast<int>(solve::pieces(puzzle).size());
    return 2 * stats.pushes + static_cast<int>(stats.techniques.size()) - 2 * rings -
           4 * std::max(stats.filter_repeats - 1, 0) - 3 * std::abs(pieces - recipe.pieces) -
           4 * (recipe.target_par - stats.moves);
}

} // namespace

Score estimate_score(const Puzzle& puzzle, const Recipe& recipe, Searcher& searcher) {
    const AnswerStats stats = stats_of(puzzle, searcher.answer(puzzle));
    Score score{.points = points_for(puzzle, stats, recipe)};
    if (recipe.request.par_range.contains(stats.moves) && has_varied_moves(stats) &&
        pushes_its_neutrals(stats, recipe.request) && !is_tiny(puzzle, recipe.request.difficulty)) {
        score.quality =
            stats.techniques.contains(recipe.theme) ? Quality::themed : Quality::acceptable;
    }
    return score;
}

Score full_score(const Puzzle& puzzle, const Recipe& recipe, Score rival, Searcher& searcher) {
    Score score = estimate_score(puzzle, recipe, searcher);
    if (score.quality == Quality::winnable || score <= rival) {
        return {};
    }
    const std::optional<solve::Map> map = searcher.map(puzzle);
    if (!map) {
        return {};
    }
    // Decisions matter only if some moves lose, so we want a losing move for every move of par.
    const solve::Choices choices = solve::choices(*map);
    score.points -= std::max(choices.steps - (choices.legal - choices.safe), 0);
    if (score <= rival ||
        failed_requirement(puzzle, recipe.request.difficulty, searcher.budget().cancelled)) {
        return {};
    }
    const auto needs = solve::par_needs(puzzle, searcher.budget(), solve::Method::mapper);
    if (!needs || !std::ranges::binary_search(*needs, recipe.theme)) {
        score.quality = Quality::acceptable;
    }
    return score;
}

} // namespace chimp::deal
