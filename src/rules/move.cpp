#include "chimp/rules/move.hpp"

#include <algorithm>
#include <cassert>
#include <tuple>

namespace chimp {
namespace {

void add_moves(std::vector<Move>& moves, Cell from, const Reach& way) {
    for (const Cell stop : way.stops) {
        moves.push_back({from, MoveKind::roll, stop});
    }
    if (is_push(way.contact)) {
        moves.push_back({from, MoveKind::push, way.target});
    }
}

/// Returns a key that sorts as the cell's name does, character by character: a1 < a10 < a2.
constexpr auto spelling(Cell cell) {
    constexpr int no_digit = -1;
    const int row = cell.y() + 1;
    return row < 10 ? std::tuple(cell.x(), row, no_digit)
                    : std::tuple(cell.x(), row / 10, row % 10);
}

/// In ASCII a push's "+" sorts before a roll's "-", and both sort before any digit.
constexpr auto spelling(Move move) {
    return std::tuple_cat(spelling(move.from), std::tuple(move.kind == MoveKind::roll),
                          spelling(move.to));
}

} // namespace

bool operator<(const Move& a, const Move& b) {
    return spelling(a) < spelling(b);
}

std::vector<Move> legal_moves(const Board& board, const Position& position) {
    std::vector<Move> moves;
    if (is_won(board, position)) {
        return moves;
    }
    for (const Ball ball : position) {
        for (const Direction way : directions) {
            if (const std::optional<Reach> found = reach(board, position, ball, way)) {
                add_moves(moves, ball.cell, *found);
            }
        }
    }
    std::sort(moves.begin(), moves.end());
    return moves;
}

bool is_legal(const Board& board, const Position& position, Move move) {
    const std::optional<Ball> ball = position.at(move.from);
    if (!ball || !in_line(move.from, move.to) || is_won(board, position)) {
        return false;
    }
    std::vector<Move> moves;
    if (const std::optional<Reach> found = reach(board, position, *ball, direction(move))) {
        add_moves(moves, move.from, *found);
    }
    return std::ranges::find(moves, move) != moves.end();
}

Outcome outcome(const Board& board, const Position& position, Move move) {
    assert(is_legal(board, position, move));
    const Ball mover = position.at(move.from).value();
    if (move.kind == MoveKind::roll) {
        return {.mover = mover, .rested = Ball{move.to, mover.colour, mover.home}};
    }
    if (const std::optional<Ball> met = position.at(move.to)) {
        return {.mover = mover, .met = met, .born = born(move.to, mix(mover.colour, met->colour))};
    }
    const Direction way = direction(move);
    const Colour primary = board[move.to].filter;
    Outcome split{.mover = mover, .born = born(next(move.to, way), primary)};
    if (const Colour rest = without(mover.colour, primary); rest != Colour::none) {
        split.rested = Ball{next(move.to, opposite(way)), rest, mover.home};
    }
    return split;
}

Position apply(const Board& board, const Position& position, Move move) {
    const Outcome change = outcome(board, position, move);
    Position after = position;
    after.remove(change.mover.cell);
    if (change.met) {
        after.remove(change.met->cell);
    }
    if (change.rested) {
        after.add(*change.rested);
    }
    if (change.born) {
        after.add(*change.born);
    }
    return after;
}

Played play_legal(const Puzzle& puzzle, const std::vector<Move>& moves) {
    Played played{puzzle.start};
    while (played.moves < moves.size() &&
           is_legal(puzzle.board, played.position, moves[played.moves])) {
        played.position = apply(puzzle.board, played.position, moves[played.moves++]);
    }
    return played;
}

bool is_answer(const Puzzle& puzzle, const std::vector<Move>& moves) {
    const Played played = play_legal(puzzle, moves);
    return played.moves == moves.size() && is_won(puzzle.board, played.position);
}

} // namespace chimp
