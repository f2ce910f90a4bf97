#pragma once

#include "chimp/deal/difficulty.hpp"
#include "chimp/rules/position.hpp"
#include "chimp/solve/pins.hpp"

#include <optional>

namespace chimp::deal {

/// No dealt level has more positions than this, so the game can search all of them at once.
inline constexpr std::size_t max_deal_positions = 30'000;

/// The conditions that every dealt level meets. Checking par alone would let through trivial
/// levels, such as six balls that each stand beside their ring.
enum class Requirement : std::uint8_t {
    small,             ///< The level has at most `max_deal_positions` positions.
    par_in_range,      ///< The level can be won, and par suits the difficulty.
    par_exceeds_rings, ///< Par exceeds the number of rings by two or more.
    losing_move,       ///< From medium up, some step of the shortest answer offers a losing move.
    mix_or_filter,     ///< Either every win needs a mix, or every win needs a filter.
    no_useless_piece,  ///< Removing any wall, ice, filter or ball changes par or breaks a pin.
    neutrals_matter,   ///< Par changes if white, or black, is taken out of every ball and ring.
};

/// Returns the first requirement that the puzzle fails, if any. A cancelled check always fails.
std::optional<Requirement> failed_requirement(const Puzzle& puzzle, Difficulty difficulty,
                                              const std::atomic<bool>* cancel = nullptr,
                                              const solve::Pins& pins = {});

} // namespace chimp::deal
