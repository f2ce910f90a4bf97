#include "mutation.hpp"

#include "chimp/rules/notation.hpp"

namespace chimp::deal {
namespace {

bool has_ground(Square square) {
    return square.tile.ground != Ground::floor;
}

bool can_mutate(Square square, Mutation mutation) {
    switch (mutation) {
    case Mutation::move_ball:
    case Mutation::recolour_ball:
        return square.ball != Colour::none;
    case Mutation::move_ground:
        return has_ground(square);
    case Mutation::move_ring:
        return square.tile.ring != Colour::none;
    case Mutation::recolour_filter:
        return square.tile.ground == Ground::filter;
    case Mutation::add_wall:
        return square == Square{};
    case Mutation::add_ice:
        return !has_ground(square);
    }
    return false;
}

/// A square is invalid if it has a ball or a ring inside a wall or a filter.
bool is_valid_square(Square square) {
    return is_open(square.tile) ||
           (square.ball == Colour::none && square.tile.ring == Colour::none);
}

/// Picks a different colour with as many primaries, all of `kept` and none outside `allowed`.
Colour similar_colour(Colour colour, Colour kept, Colour allowed, Random& random) {
    std::vector<Colour> others;
    for (const Colour other : colours) {
        if (other != colour && primary_count(other) == primary_count(colour) &&
            holds(other, kept) && holds(allowed, other)) {
            others.push_back(other);
        }
    }
    return others.empty() ? colour : random.pick(others);
}

/// Applies the mutation to `here`. A move swaps the piece with any of the same kind on `there`.
void change(Square& here, Square& there, Mutation mutation, Colour in_play, Random& random) {
    switch (mutation) {
    case Mutation::move_ball:
        std::swap(here.ball, there.ball);
        break;
    case Mutation::move_ground:
        std::swap(here.tile.ground, there.tile.ground);
        std::swap(here.tile.filter, there.tile.filter);
        break;
    case Mutation::move_ring:
        std::swap(here.tile.ring, there.tile.ring);
        break;
    case Mutation::recolour_ball:
        here.ball =
            similar_colour(here.ball, neutral_part(here.ball), mix(here.ball, Colour::mud), random);
        break;
    case Mutation::recolour_filter:
        here.tile.filter = similar_colour(here.tile.filter, Colour::none, in_play, random);
        break;
    case Mutation::add_wall:
        here.tile.ground = Ground::wall;
        break;
    case Mutation::add_ice:
        here.tile.ground = Ground::ice;
        break;
    }
}

} // namespace

std::optional<Puzzle> mutated(Puzzle puzzle, Mutation mutation, Random& random) {
    const std::vector<Cell> cells = puzzle.board.cells();
    std::vector<Cell> sources = cells;
    std::erase_if(sources,
                  [&](Cell cell) { return !can_mutate(square_at(puzzle, cell), mutation); });
    if (sources.empty()) {
        return std::nullopt;
    }
    const Cell from = random.pick(sources);
    const Cell to = random.one_in(2) ? next(from, random.pick(directions)) : random.pick(cells);
    if (to == from || !puzzle.board.contains(to)) {
        return std::nullopt;
    }
    Square here = square_at(puzzle, from);
    Square there = square_at(puzzle, to);
    change(here, there, mutation, mix(primaries_in(puzzle), Colour::mud), random);
    if (here == square_at(puzzle, from) || !is_valid_square(here) || !is_valid_square(there)) {
        return std::nullopt;
    }
    set_square(puzzle, from, here);
    set_square(puzzle, to, there);
    return puzzle;
}

} // namespace chimp::deal
