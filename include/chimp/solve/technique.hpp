#pragma once

#include "chimp/rules/move.hpp"

#include <array>
#include <string_view>

namespace chimp::solve {

/// A kind of move that a level can require. The enumerators are in alphabetical order.
enum class Technique : std::uint8_t {
    backstop,  ///< A roll that ends on ice against a ball that fills a ring.
    filter,    ///< Any push into a filter.
    hitchhike, ///< A split, in a level whose balls all start as single primaries.
    meet,      ///< A mix into a ball that is away from its home.
    mix,
    mud,     ///< A mix that makes mud.
    split,   ///< A push into a filter that leaves a remainder.
    stopper, ///< A roll that ends on ice against a ball.
    turn,    ///< A roll that ends at the ball's home.
};

inline constexpr std::array techniques{
    Technique::backstop, Technique::filter, Technique::hitchhike, Technique::meet, Technique::mix,
    Technique::mud,      Technique::split,  Technique::stopper,   Technique::turn};

std::string_view name(Technique technique);

/// Accepts a technique's name in lower case only.
std::optional<Technique> parse_technique(std::string_view text);

/// Returns true if a legal move is an instance of the technique. Every split counts as a hitchhike
/// here, because one move does not show how its level started.
bool uses(const Board& board, const Position& position, Move move, Technique technique);

/// Returns false only for a hitchhike in a level that starts with a mixed ball.
bool can_occur(const Puzzle& puzzle, Technique technique);

/// Returns the techniques that these legal moves use, sorted.
std::vector<Technique> techniques_in(const Puzzle& puzzle, const std::vector<Move>& moves);

} // namespace chimp::solve
