#include "prune.hpp"

#include "chimp/rules/notation.hpp"
#include "chimp/rules/symmetry.hpp"
#include "chimp/solve/study.hpp"

namespace chimp::deal {
namespace {

bool has_par(const Puzzle& puzzle, int par, Searcher& searcher) {
    return searcher.par(puzzle, par).moves == par;
}

/// Nothing if that edge holds more than floor and walls.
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

Puzzle cropped(Puzzle puzzle, int par, Searcher& searcher) {
    for (const Direction edge : directions) {
        std::optional<Puzzle> smaller = without_edge(puzzle, edge);
        while (smaller && has_par(*smaller, par, searcher)) {
            puzzle = std::move(*smaller);
            smaller = without_edge(puzzle, edge);
        }
    }
    return puzzle;
}

} // namespace

std::optional<Puzzle> pruned(Puzzle puzzle, int par, Searcher& searcher, const solve::Pins& pins) {
    // One removal can make another piece useless, so go round until all that are left have been
    // seen to matter since the last.
    std::vector<solve::Piece> pieces = solve::pieces(puzzle);
    std::size_t place = 0;
    for (std::size_t proved = 0; proved < pieces.size();) {
        place %= pieces.size();
        Puzzle barer = solve::without(puzzle, pieces[place]);
        const solve::Par found = searcher.par(barer, par);
        const solve::PinCheck check = found.moves == par
                                          ? solve::check_pins(barer, pins, searcher.budget())
                                          : solve::PinCheck{};
        if (found.verdict == solve::Verdict::too_big ||
            (!check.is_proved() && !check.is_broken())) {
            return std::nullopt;
        }
        if (found.moves == par && check.is_proved()) {
            puzzle = std::move(barer);
            pieces.erase(pieces.begin() + static_cast<std::ptrdiff_t>(place));
            proved = 0;
        } else {
            ++place;
            ++proved;
        }
    }
    return puzzle;
}

Puzzle without_idle_rings(Puzzle puzzle, int par, Searcher& searcher) {
    for (const Cell ring : puzzle.board.rings()) {
        Puzzle barer = puzzle;
        barer.board.set(ring, {puzzle.board[ring].ground});
        if (!barer.board.rings().empty() && has_par(barer, par, searcher)) {
            puzzle = std::move(barer);
        }
    }
    return puzzle;
}

std::optional<Puzzle> polished(Puzzle puzzle, int par, Searcher& searcher) {
    // Cropping comes first, as the walls that are still there keep its searches small.
    for (;;) {
        const Puzzle trimmed = cropped(without_idle_rings(puzzle, par, searcher), par, searcher);
        const std::optional<Puzzle> barer = pruned(trimmed, par, searcher);
        if (!barer) {
            return std::nullopt;
        }
        if (*barer == puzzle) {
            return puzzle.board.height() > puzzle.board.width() ? turned(puzzle) : puzzle;
        }
        puzzle = *barer;
    }
}

} // namespace chimp::deal
