#pragma once

#include "chimp/solve/pins.hpp"
#include "searcher.hpp"

// These remove whatever affects neither par nor a pin. Each must be given the puzzle's true par.

namespace chimp::deal {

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
