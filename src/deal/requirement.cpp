#include "chimp/deal/requirement.hpp"

#include "chimp/rules/notation.hpp"
#include "chimp/solve/study.hpp"

#include <algorithm>

namespace chimp::deal {
namespace {

bool is_mix_or_filter(solve::Technique technique) {
    return technique == solve::Technique::mix || technique == solve::Technique::filter;
}

/// Takes a primary out of every ball and ring, and turns the filters for it into walls.
Puzzle without_primary(Puzzle puzzle, Colour primary) {
    for (const Cell cell : puzzle.board.cells()) {
        Square square = square_at(puzzle, cell);
        square.ball = without(square.ball, primary);
        square.tile.ring = without(square.tile.ring, primary);
        set_square(puzzle, cell, square.tile.filter == primary ? Square{{Ground::wall}} : square);
    }
    return puzzle;
}

bool has_useless_neutral(const Puzzle& puzzle, int par, solve::Budget budget) {
    return std::ranges::any_of(neutrals, [&](Colour neutral) {
        if (!holds(primaries_in(puzzle), neutral)) {
            return false;
        }
        const Puzzle plainer = without_primary(puzzle, neutral);
        const solve::Par found = solve::find_par(plainer.board, plainer.start, budget);
        return found.verdict == solve::Verdict::too_big || found.moves == par;
    });
}

} // namespace

std::optional<Requirement> failed_requirement(const Puzzle& puzzle, Difficulty difficulty,
                                              const std::atomic<bool>* cancel,
                                              const solve::Pins& pins) {
    const solve::Budget budget{max_deal_positions, cancel};
    const std::optional<solve::Map> map = solve::map_positions(puzzle.board, puzzle.start, budget);
    if (!map) {
        return Requirement::small;
    }
    const int par = map->par().value_or(0);
    if (!par_range(difficulty).contains(par)) {
        return Requirement::par_in_range;
    }
    if (par < static_cast<int>(puzzle.board.rings().size()) + 2) {
        return Requirement::par_exceeds_rings;
    }
    if (difficulty >= Difficulty::medium) {
        if (const solve::Choices choices = solve::choices(*map); choices.safe == choices.legal) {
            return Requirement::losing_move;
        }
    }
    const auto needs = solve::needs(puzzle, budget, solve::Method::mapper);
    if (!needs || std::ranges::none_of(*needs, is_mix_or_filter)) {
        return Requirement::mix_or_filter;
    }
    const auto useless = solve::useless_pieces(puzzle, pins, budget, solve::Method::mapper);
    if (!useless || !useless->empty()) {
        return Requirement::no_useless_piece;
    }
    if (has_useless_neutral(puzzle, par, budget)) {
        return Requirement::neutrals_matter;
    }
    return std::nullopt;
}

} // namespace chimp::deal
