#pragma once

#include "chimp/rules/move.hpp"
#include "chimp/solve/technique.hpp"

#include <compare>
#include <string>
#include <vector>

namespace chimp::solve {

/// A technique that may be narrowed to one colour, such as "stopper:mud". Ideas sort by name.
struct Idea {
    /// A technique converts to the idea of using it with any colour.
    constexpr Idea(Technique kind, Colour only = Colour::none) : technique(kind), colour(only) {}

    Technique technique;
    Colour colour; ///< The colour that used_colour() must give, or none for any colour.

    constexpr bool covers(Colour used) const {
        return used != Colour::none && (colour == Colour::none || colour == used);
    }

    friend constexpr bool operator==(Idea, Idea) = default;
};

std::strong_ordering operator<=>(Idea a, Idea b);

std::string name(Idea idea);

/// Lists the colours that can narrow the technique. A mix never makes a primary, for example, and
/// `mud` and `hitchhike` take no colour at all.
std::vector<Colour> colours_of(Technique technique);

/// Returns none unless a legal move is an instance of the technique. Otherwise it returns the
/// colour that a mix makes, of a filter, of the ball that is leant on, or else of the ball that
/// moves. Every split counts as a hitchhike here, because one move does not show how its level
/// started.
Colour used_colour(const Board& board, const Position& position, Move move, Technique technique);

bool uses(const Board& board, const Position& position, Move move, Idea idea);

/// Returns false only for a hitchhike in a level that starts with a mixed ball.
bool can_occur(const Puzzle& puzzle, Idea idea);

/// Returns false if no arrangement of the puzzle's balls, rings and filters could use the idea.
bool has_pieces_for(const Puzzle& puzzle, Idea idea);

/// Returns true if any of these legal moves uses the idea.
bool uses(const Puzzle& puzzle, const std::vector<Move>& moves, Idea idea);

/// Returns the core techniques that these legal moves use, sorted.
std::vector<Technique> techniques_in(const Puzzle& puzzle, const std::vector<Move>& moves);

/// Returns the other ideas that these legal moves use, sorted: those with a colour, and `leave`.
std::vector<Idea> ideas_in(const Puzzle& puzzle, const std::vector<Move>& moves);

} // namespace chimp::solve
