#pragma once

#include "chimp/deal/random.hpp"
#include "chimp/solve/pins.hpp"

#include <optional>

// The editor's tools run steps of the generator on a designer's draft. Each accepts any draft
// within the limits of the rules and keeps its size. They search, so call them off the main thread.
// The budget applies to each search separately.

namespace chimp::deal {

/// Why a tool left a draft as it was.
enum class Refusal : std::uint8_t {
    no_balls,
    no_rings,
    no_moves,
    already_won,
    unwinnable,
    too_big,
    cancelled,
    already_farthest,
    nothing_harder,
    already_tidy,
    answer_is_shortest, ///< Par cannot rise while the pinned answer wins.
};

struct ToolResult {
    Puzzle puzzle; ///< The changed draft, or the original if the tool refused.
    int par = 0;   ///< The par of the changed draft, or 0 if the tool refused.
    std::optional<Refusal> refusal;
};

/// Replaces the rings by ones that make the shortest answer as long as it can be on this board,
/// leaving out those that add nothing to it. The seed chooses among equals.
ToolResult place_rings(const Puzzle& draft, solve::Budget budget = {}, Seed seed = 0);

/// Raises par with as few small changes as it can find, which vary with the seed. The result breaks
/// no pin, and is none of the boards in `declined`.
ToolResult make_harder(const Puzzle& draft, solve::Budget budget = {}, Seed seed = 0,
                       const solve::Pins& pins = {}, const std::vector<Puzzle>& declined = {});

/// Removes useless walls, ice, filters and balls, while keeping par, the rings and the pins.
ToolResult tidy(const Puzzle& draft, solve::Budget budget = {}, const solve::Pins& pins = {});

} // namespace chimp::deal
