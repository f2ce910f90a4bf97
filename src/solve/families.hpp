#pragma once

#include "relaxed_search.hpp"

// A family is the set of positions whose balls have the same colours and homes (see packed.hpp).

namespace chimp::solve {

/// Finds one relaxed win by weighted A*, and returns the families that it passes through. The list
/// is empty if the start is lost, or if the node budget runs out.
std::vector<Packed> families_of_a_win(const Relaxation& game, const Heuristic& heuristic,
                                      const Packed& start, NodeBudget& nodes);

struct FamilyList {
    std::vector<Packed> families;
    bool is_complete = false; ///< False if there were too many, or if the node budget ran out.
};

/// Lists the families on every relaxed win within `moves`, which covers every such real win too.
FamilyList families_of_all_wins(RelaxedSearch& search, const Packed& start, int moves);

} // namespace chimp::solve
