#pragma once

#include "chimp/files/pack.hpp"
#include "chimp/solve/idea.hpp"
#include "support/boards.hpp"

#include <functional>
#include <optional>

// The levels that ship, and the questions that their tests ask of them.

namespace chimp::test {

/// The main trail has this many levels. With the side trails and the finale there are `all_levels`.
inline constexpr int campaign_length = 90;
inline constexpr int all_levels = 120;

/// From here on each level pins its answer and its needs.
inline constexpr int first_later_level = 31;

files::Pack campaign();

/// The main trail is numbered from 1, as the player sees it, and the files called side-* follow it.
/// Throws if the level does not read.
files::Level campaign_level(int number);

/// A level of a side trail or of the finale.
struct SideLevel {
    std::string number;      ///< As the map shows it, such as "3B" or "94".
    std::size_t chapter = 0; ///< From 1.
    files::Level level;
};

std::vector<SideLevel> side_levels();

/// Picks out the legal moves of some kind.
using KindOfMove = std::function<bool(const Board&, const Position&, Move)>;

KindOfMove any_use_of(std::vector<solve::Idea> ideas);

/// The fewest moves to a win for a player who never makes such a move. Nothing if there is no win.
std::optional<int> par_without(const Puzzle& puzzle, const KindOfMove& banned);

bool cannot_be_won_without(const Puzzle& puzzle, const KindOfMove& banned);

/// True if the moves are legal and leave no way to win.
bool leads_to_dead_end(const Puzzle& puzzle, const Words& moves);

} // namespace chimp::test
