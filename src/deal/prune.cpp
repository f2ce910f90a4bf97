#include "prune.hpp"

#include "chimp/rules/notation.hpp"
#include "chimp/rules/symmetry.hpp"
#include "chimp/solve/study.hpp"

namespace chimp::deal {
namespace {

bool keeps(const Puzzle& puzzle, int par, const solve::Pins& pins, Searcher& searcher) {
    return searcher.par(puzzle, par).moves == par && searcher.check(puzzle, pins).is_proved();
}

Puzzle cropped(Puzzle puzzle, int par, Searcher& searcher, const solve::Pins& pins) {
    for (const Direction edge : directions) {
        std::optional<Puzzle> smaller = without_edge(puzzle, edge);
        while (smaller && keeps(*smaller, par, pins, searcher)) {
            puzzle = std::move(*smaller);
            smaller = without_edge(puzzle, edge);
        }
    }
    return puzzle;
}

} // namespace

std::optional<Puzzle> without_edge(const Puzzle& puzzle, Direction edge) {
    const Board& board = puzzle.board;
    if ((is_horizontal(edge) ? board.width() : board.height()) == 1) {
        return std::nullopt;
    }
    Puzzle smaller{is_horizontal(edge) ? Board(board.width() - 1, board.height())
                                       : Board(board.width(), board.height() - 1)};
    const bool shifts = edge == Direction::left || edge == Direction::up;
    for (const Cell cell : board.cells()) {
        const Square square = square_at(puzzle, cell);
        if (board.contains(next(cell, edge))) {
            set_square(smaller, shifts ? next(cell, edge) : cell, square);
        } else if (square != Square{} && square.tile.ground != Ground::wall) {
            return std::nullopt;
        }
    }
    return smaller;
}

std::optional<Puzzle> pruned(Puzzle puzzle, int par, Searcher& searcher, const solve::Pins& pins) {
    // Removing one piece can make another useless, so keep cycling through the pieces until every
    // remaining one has been shown to matter since the last removal.
    std::vector<solve::Piece> pieces = solve::pieces(puzzle);
    std::size_t place = 0;
    for (std::size_t proved = 0; proved < pieces.size();) {
        place %= pieces.size();
        Puzzle reduced = solve::without(puzzle, pieces[place]);
        const solve::Par found = searcher.par(reduced, par);
        const solve::PinCheck check =
            found.moves == par ? searcher.check(reduced, pins) : solve::PinCheck{};
        if (found.verdict == solve::Verdict::too_big ||
            (!check.is_proved() && !check.is_broken())) {
            return std::nullopt;
        }
        if (found.moves == par && check.is_proved()) {
            puzzle = std::move(reduced);
            pieces.erase(pieces.begin() + static_cast<std::ptrdiff_t>(place));
            proved = 0;
        } else {
            ++place;
            ++proved;
        }
    }
    return puzzle;
}

Puzzle without_useless_rings(Puzzle puzzle, int par, Searcher& searcher, const solve::Pins& pins) {
    for (const Cell ring : puzzle.board.rings()) {
        Puzzle reduced = puzzle;
        reduced.board.set(ring, {puzzle.board[ring].ground});
        if (!reduced.board.rings().empty() && keeps(reduced, par, pins, searcher)) {
            puzzle = std::move(reduced);
        }
    }
    return puzzle;
}

std::optional<Puzzle> simplified(Puzzle puzzle, int par, Searcher& searcher,
                                 const solve::Pins& pins) {
    // Cropping comes before pruning, because the walls that pruning removes keep searches small.
    for (;;) {
        const Puzzle trimmed =
            cropped(without_useless_rings(puzzle, par, searcher, pins), par, searcher, pins);
        const std::optional<Puzzle> reduced = pruned(trimmed, par, searcher, pins);
        if (!reduced) {
            return std::nullopt;
        }
        if (*reduced == puzzle) {
            return puzzle.board.height() > puzzle.board.width() ? turned(puzzle) : puzzle;
        }
        puzzle = *reduced;
    }
}

} // namespace chimp::deal
