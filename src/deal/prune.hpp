#pragma once

#include "chimp/solve/pins.hpp"
#include "searcher.hpp"

namespace chimp::deal {

/// Removes the row or column at that edge, or returns nothing if it has more than floor and walls.
std::optional<Puzzle> without_edge(const Puzzle& puzzle, Direction edge);

// The rest remove whatever affects neither par nor a pin. Each must be given the true par.

/// Removes every useless wall, ice, filter and ball. Returns nothing if a search is too big.
std::optional<Puzzle> pruned(Puzzle puzzle, int par, Searcher& searcher,
                             const solve::Pins& pins = {});

/// Removes the rings that neither par nor a pin depends on.
Puzzle without_useless_rings(Puzzle puzzle, int par, Searcher& searcher,
                             const solve::Pins& pins = {});

/// Removes useless pieces, rings and margins, and turns a tall board on its side to suit a screen.
/// Returns nothing if a search is too big.
std::optional<Puzzle> simplified(Puzzle puzzle, int par, Searcher& searcher,
                                 const solve::Pins& pins = {});

} // namespace chimp::deal
