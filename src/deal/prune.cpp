#include "prune.hpp"

#include "chimp/rules/notation.hpp"
#include "chimp/solve/study.hpp"

#include <algorithm>

namespace chimp::deal {
namespace {

bool has_par(const Puzzle& puzzle, int par, Searcher& searcher) {
    return searcher.par(puzzle, par).moves == par;
}

/// Nothing if that edge holds more than floor and walls, or the board is too narrow to lose it.
std::optional<Puzzle> without_edge(const Puzzle& puzzle, Direction edge, int least_side) {
    const Board& board = puzzle.board;
    if ((is_horizontal(edge) ? board.width() : board.height()) <= least_side) {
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

} // namespace

std::optional<Puzzle> pruned(Puzzle puzzle, int par, Searcher& searcher) {
    // One removal can make another piece useless, so go round until all that are left have been
    // seen to matter since the last.
    std::vector<solve::Piece> pieces = solve::pieces(puzzle);
    std::size_t place = 0;
    for (std::size_t proved = 0; proved < pieces.size();) {
        place %= pieces.size();
        Puzzle barer = solve::without(puzzle, pieces[place]);
        const solve::Par found = searcher.par(barer, par);
        if (found.verdict == solve::Verdict::too_big) {
            return std::nullopt;
        }
        if (found.moves == par) {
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

Puzzle cropped(Puzzle puzzle, int par, int least_side, Searcher& searcher) {
    for (const Direction edge : directions) {
        std::optional<Puzzle> smaller = without_edge(puzzle, edge, least_side);
        while (smaller && has_par(*smaller, par, searcher)) {
            puzzle = std::move(*smaller);
            smaller = without_edge(puzzle, edge, least_side);
        }
    }
    return puzzle;
}

} // namespace chimp::deal
