#pragma once

#include "chimp/rules/position.hpp"
#include "chimp/solve/budget.hpp"
#include "chimp/solve/technique.hpp"

#include <string>
#include <vector>

namespace chimp::deal {

/// A summary of a level that ignores its shape and colours. Levels with equal ones feel the same.
struct LevelSignature {
    /// The pushes of the shortest answer, with the primaries lettered in order of appearance. For
    /// example, "A+B AB|B" is a mix followed by a push into a filter.
    std::string pushes;
    std::vector<solve::Technique> needs;
    std::size_t balls = 0;
    bool has_neutrals = false;

    friend bool operator==(const LevelSignature&, const LevelSignature&) = default;
};

/// Returns nothing if the level cannot be won, or is too big for the budget.
std::optional<LevelSignature> signature_of(const Puzzle& puzzle, solve::Budget budget = {});

} // namespace chimp::deal
