#pragma once

#include "chimp/deal/deal.hpp"

#include <vector>

// Endless uses these to skip dull or repetitive deals. They change no ordinary deal.

namespace chimp::deal {

/// A new level must differ in its LevelSignature from this many of the latest levels.
inline constexpr int signatures_remembered = 5;

/// Returns true if one ball and a ring of its colour are independent of the rest of the level, so
/// that par is simply the par of that pair plus the par of the rest.
bool is_padded(const Puzzle& puzzle, const std::atomic<bool>* cancel = nullptr);

/// Returns true if, at some step of the shortest answer, a push makes a colour that an empty ring
/// wants, and yet leads to a dead end.
bool has_false_trail(const Puzzle& puzzle, const std::atomic<bool>* cancel = nullptr);

/// Turns each cell that no ball can ever reach into a wall, and crops the edges that are then all
/// wall. The level plays exactly as it did.
Puzzle without_unused_cells(Puzzle puzzle, const std::atomic<bool>* cancel = nullptr);

/// Deals from `seed`, and tries later seeds while the level is padded or has the signature of a
/// `recent` one. The first 8 tries must also have a false trail, and after 24 it accepts the last.
/// The level has no unused cells. Returns nothing only if cancelled.
std::optional<Deal> fresh_deal(Seed seed, Difficulty difficulty, int primaries_used,
                               const std::vector<Puzzle>& recent,
                               const std::atomic<bool>* cancel = nullptr);

} // namespace chimp::deal
