#pragma once

#include "chimp/deal/nudge.hpp"
#include "chimp/deal/random.hpp"
#include "chimp/solve/pins.hpp"

#include <optional>

// The editor's tools run steps of the generator on a designer's draft. Each accepts any draft
// within the limits of the rules. They search, so call them off the main thread. The budget
// applies to each search separately.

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
    rings_already_best,
    nothing_harder,
    already_tidy,
    answer_is_shortest, ///< Par cannot rise while the pinned answer wins.
    answer_fails,
    answer_avoids_need, ///< The pinned answer wins without one of the pinned ideas.
    no_rings_keep_pins,
    already_true,
    lacks_pieces, ///< The draft has no ball, ring or filter for one of the pinned ideas.
    no_nudges_help,
    nothing_dealt,
};

struct ToolResult {
    Puzzle puzzle; ///< The changed draft, or the original if the tool refused.
    int par = 0;   ///< The par of `puzzle`, or 0 if the tool refused before it was known.
    std::optional<Refusal> refusal;
    std::vector<Nudge> nudges;       ///< What tighten() changed.
    std::optional<solve::Idea> idea; ///< The idea that the draft lacks pieces for.
};

/// Replaces the rings by ones that keep the pins, and bring par as near to the target as it can get
/// without passing it. Rings that add nothing are left out, and the seed chooses among equals. With
/// a pinned answer the rings go where it ends, whatever the target.
ToolResult place_rings(const Puzzle& draft, solve::Budget budget = {}, Seed seed = 0,
                       const solve::Pins& pins = {}, int target_par = solve::any_length);

/// Finds up to three nudges after which the draft can be won and every pin is true. It tries each
/// single nudge, and then combinations for a few times the budget. The result does not include all
/// the nudges of any offer in `declined`.
ToolResult tighten(const Puzzle& draft, const solve::Pins& pins, solve::Budget budget = {},
                   const std::vector<std::vector<Nudge>>& declined = {});

/// Deals a new board of any size that needs the ideas, with this par if one is given.
ToolResult suggest_board(const Puzzle& draft, const std::vector<solve::Idea>& needs, Seed seed,
                         std::optional<int> par, const std::atomic<bool>* cancel = nullptr);

/// Raises par with as few small changes as it can find, which vary with the seed. The result breaks
/// no pin, and is none of the boards in `declined`.
ToolResult make_harder(const Puzzle& draft, solve::Budget budget = {}, Seed seed = 0,
                       const solve::Pins& pins = {}, const std::vector<Puzzle>& declined = {});

/// Removes useless walls, ice, filters and balls, while keeping par, the rings and the pins.
ToolResult tidy(const Puzzle& draft, solve::Budget budget = {}, const solve::Pins& pins = {});

} // namespace chimp::deal
