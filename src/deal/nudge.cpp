#include "chimp/deal/nudge.hpp"

#include "chimp/rules/notation.hpp"

#include <algorithm>
#include <array>

namespace chimp::deal {
namespace {

constexpr std::array nudged_pieces{NudgedPiece::wall, NudgedPiece::ice, NudgedPiece::filter,
                                   NudgedPiece::ring, NudgedPiece::ball};

bool has_piece(Square square, NudgedPiece piece) {
    switch (piece) {
    case NudgedPiece::wall:
        return square.tile.ground == Ground::wall;
    case NudgedPiece::ice:
        return square.tile.ground == Ground::ice;
    case NudgedPiece::filter:
        return square.tile.ground == Ground::filter;
    case NudgedPiece::ring:
        return square.tile.ring != Colour::none;
    case NudgedPiece::ball:
        break;
    }
    return square.ball != Colour::none;
}

bool has_room_for(Square square, NudgedPiece piece) {
    const bool is_solid = piece == NudgedPiece::wall || piece == NudgedPiece::filter;
    return is_solid ? square == Square{} : is_open(square.tile) && !has_piece(square, piece);
}

int intrusiveness(Nudge nudge) {
    if (nudge.from && nudge.to) {
        return 1 + distance(*nudge.from, *nudge.to);
    }
    return nudge.adds_wall() ? 0 : 1;
}

/// An absent cell stands for the place off the board from which walls and ice come.
std::vector<std::optional<Cell>> cells_where(const Puzzle& puzzle, NudgedPiece piece,
                                             bool (*is_so)(Square, NudgedPiece)) {
    std::vector<std::optional<Cell>> found;
    if (piece == NudgedPiece::wall || piece == NudgedPiece::ice) {
        found.emplace_back();
    }
    for (const Cell cell : puzzle.board.cells()) {
        if (is_so(square_at(puzzle, cell), piece)) {
            found.emplace_back(cell);
        }
    }
    return found;
}

} // namespace

std::string_view name(NudgedPiece piece) {
    constexpr std::array<std::string_view, nudged_pieces.size()> names{"wall", "ice", "filter",
                                                                       "ring", "ball"};
    return names[static_cast<std::size_t>(piece)];
}

std::vector<Nudge> nudges_of(const Puzzle& puzzle) {
    std::vector<Nudge> all;
    for (const NudgedPiece piece : nudged_pieces) {
        const std::vector<std::optional<Cell>> targets = cells_where(puzzle, piece, has_room_for);
        for (const std::optional<Cell> from : cells_where(puzzle, piece, has_piece)) {
            for (const std::optional<Cell> to : targets) {
                if (from || to) {
                    all.push_back({piece, from, to});
                }
            }
        }
    }
    std::ranges::stable_sort(all, {}, intrusiveness);
    return all;
}

Puzzle nudged(Puzzle puzzle, Nudge nudge) {
    const Square added{{nudge.piece == NudgedPiece::wall ? Ground::wall : Ground::ice}};
    Square from = nudge.from ? square_at(puzzle, *nudge.from) : added;
    Square to = nudge.to ? square_at(puzzle, *nudge.to) : Square{};
    if (nudge.piece == NudgedPiece::ball) {
        std::swap(from.ball, to.ball);
    } else if (nudge.piece == NudgedPiece::ring) {
        std::swap(from.tile.ring, to.tile.ring);
    } else {
        std::swap(from.tile.ground, to.tile.ground);
        std::swap(from.tile.filter, to.tile.filter);
    }
    if (nudge.from) {
        set_square(puzzle, *nudge.from, from);
    }
    if (nudge.to) {
        set_square(puzzle, *nudge.to, to);
    }
    return puzzle;
}

} // namespace chimp::deal
