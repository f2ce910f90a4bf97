#include "chimp/solve/study.hpp"

#include <algorithm>

namespace chimp::solve {
namespace {

std::optional<PieceKind> kind_of(Ground ground) {
    switch (ground) {
    case Ground::wall:
        return PieceKind::wall;
    case Ground::ice:
        return PieceKind::ice;
    case Ground::filter:
        return PieceKind::filter;
    case Ground::floor:
        break;
    }
    return std::nullopt;
}

} // namespace

std::vector<Piece> pieces(const Puzzle& puzzle) {
    std::vector<Piece> all;
    for (const Cell cell : puzzle.board.cells()) {
        if (const std::optional<PieceKind> kind = kind_of(puzzle.board[cell].ground)) {
            all.push_back({cell, *kind});
        }
        if (puzzle.start.at(cell)) {
            all.push_back({cell, PieceKind::ball});
        }
    }
    return all;
}

Puzzle without(Puzzle puzzle, Piece piece) {
    if (piece.kind == PieceKind::ball) {
        puzzle.start.remove(piece.cell);
    } else {
        puzzle.board.set(piece.cell, {.ring = puzzle.board[piece.cell].ring});
    }
    return puzzle;
}

std::optional<std::vector<Piece>> useless_pieces(const Puzzle& puzzle, Budget budget,
                                                 Method method) {
    const Par par = prove_par(puzzle.board, puzzle.start, budget, any_length, method);
    if (par.verdict == Verdict::too_big) {
        return std::nullopt;
    }
    std::vector<Piece> removable;
    if (par.verdict == Verdict::unwinnable) {
        return removable;
    }
    for (const Piece piece : pieces(puzzle)) {
        const Puzzle rest = without(puzzle, piece);
        const Par found = prove_par(rest.board, rest.start, budget, par.moves, method);
        if (found.verdict == Verdict::too_big) {
            return std::nullopt;
        }
        if (found.verdict == Verdict::winnable && found.moves == par.moves) {
            removable.push_back(piece);
        }
    }
    return removable;
}

std::optional<std::vector<Piece>> useless_pieces(const Puzzle& puzzle, const Pins& pins,
                                                 Budget budget, Method method) {
    const std::optional<std::vector<Piece>> candidates = useless_pieces(puzzle, budget, method);
    if (!candidates) {
        return std::nullopt;
    }
    const PinCheck before = check_pins(puzzle, pins, budget, method);
    const Pins unrefuted = unrefuted_pins(pins, before);
    std::vector<Piece> removable;
    for (const Piece piece : *candidates) {
        const PinCheck after = check_pins(without(puzzle, piece), unrefuted, budget, method);
        // A removal is known to break a pin only if that pin is known to have held before it.
        const bool breaks_pin =
            after.answer_fails || std::ranges::any_of(after.refuted, [&](const auto& refuted) {
                return std::ranges::count(before.unproved, refuted.first) == 0;
            });
        if (after.is_proved()) {
            removable.push_back(piece);
        } else if (!breaks_pin) {
            return std::nullopt;
        }
    }
    return removable;
}

std::vector<Cell> cells_of(const std::vector<Piece>& sorted) {
    std::vector<Cell> cells;
    for (const Piece piece : sorted) {
        if (cells.empty() || cells.back() != piece.cell) {
            cells.push_back(piece.cell);
        }
    }
    return cells;
}

} // namespace chimp::solve
