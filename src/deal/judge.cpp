#include "judge.hpp"

#include "chimp/solve/study.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace chimp::deal {
namespace {

using solve::Technique;

/// What happens along an answer.
struct Story {
    int moves = 0;
    int pushes = 0;
    int handovers = 0;      ///< Moves by a ball that the move before did not touch.
    int busiest_filter = 0; ///< The most pushes into one filter.
    std::set<Technique> techniques;
};

Story story_of(const Puzzle& puzzle, const std::vector<Move>& answer) {
    Story story;
    std::map<Cell, int> filter_uses;
    Position position = puzzle.start;
    for (const Move move : answer) {
        ++story.moves;
        story.pushes += move.kind == MoveKind::push ? 1 : 0;
        if (puzzle.board[move.to].ground == Ground::filter) {
            story.busiest_filter = std::max(story.busiest_filter, ++filter_uses[move.to]);
        }
        for (const Technique technique : solve::techniques) {
            if (solve::uses(puzzle.board, position, move, technique)) {
                story.techniques.insert(technique);
            }
        }
        position = apply(puzzle.board, position, move);
    }
    return story;
}

bool includes(const std::vector<Technique>& techniques, Technique technique) {
    return std::ranges::find(techniques, technique) != techniques.end();
}

int appeal_of(const Puzzle& puzzle, const Story& story) {
    int clutter = 0;
    for (const solve::Piece piece : solve::pieces(puzzle)) {
        clutter += piece.kind == solve::PieceKind::ice ? 1 : 2;
    }
    const int rings = static_cast<int>(puzzle.board.rings().size());
    return 3 * static_cast<int>(story.techniques.size()) + 2 * story.pushes - clutter - 2 * rings -
           4 * std::max(story.busiest_filter - 1, 0);
}

} // namespace

std::optional<Merit> judge(const Puzzle& puzzle, const Recipe& recipe, Merit rival,
                           Searcher& searcher) {
    const solve::Budget budget = searcher.budget();
    const Story story =
        story_of(puzzle, solve::shortest_answer(puzzle.board, puzzle.start, budget).moves);
    const int rings = static_cast<int>(puzzle.board.rings().size());
    if (!recipe.band.contains(story.moves) || story.moves < rings + 2 || story.pushes == 0 ||
        story.busiest_filter > (recipe.difficulty == Difficulty::expert ? 3 : 2)) {
        return std::nullopt;
    }
    Merit merit{story.techniques.contains(recipe.theme) ? Standing::themed : Standing::sound,
                appeal_of(puzzle, story)};
    if (merit <= rival) {
        return std::nullopt;
    }
    const auto map = solve::map_positions(puzzle.board, puzzle.start, budget);
    searcher.charge(map ? map->positions() : budget.positions);
    if (!map) {
        return std::nullopt;
    }
    const solve::Choices choices = solve::choices(*map);
    if (recipe.difficulty >= Difficulty::medium && choices.safe == choices.legal) {
        return std::nullopt;
    }
    const auto needs = solve::needs(puzzle, budget);
    searcher.charge(4 * map->positions());
    if (!needs || !(includes(*needs, Technique::mix) || includes(*needs, Technique::filter))) {
        return std::nullopt;
    }
    if (!includes(*needs, recipe.theme)) {
        merit.standing = Standing::sound;
    }
    return merit > rival ? std::optional(merit) : std::nullopt;
}

} // namespace chimp::deal
