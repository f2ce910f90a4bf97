#pragma once

#include "chimp/deal/date.hpp"
#include "chimp/deal/difficulty.hpp"
#include "chimp/deal/random.hpp"
#include "chimp/solve/idea.hpp"

#include <atomic>
#include <optional>
#include <string>

namespace chimp::deal {

/// Raise this whenever a change makes any seed or date deal a different board.
inline constexpr int dealer_version = 1;

/// A deal uses the first three, four or five of `primaries`. The last two are white and black.
inline constexpr int min_primaries = hue_primaries.size();
inline constexpr int max_primaries = primaries.size();

/// A generated level. Store the puzzle, not the seed: a later dealer may deal the seed differently.
struct Deal {
    Puzzle puzzle;
    int par = 0;
    Difficulty difficulty = Difficulty::easy;
    Seed seed = 0;
    int primaries = min_primaries;
    int version = dealer_version;
    std::string name;               ///< A generated title, such as "Quiet lagoon".
    std::vector<solve::Idea> needs; ///< The ideas that the deal was steered towards, if any.

    friend bool operator==(const Deal&, const Deal&) = default;
};

/// Generates a level, which may take about a second. A seed and a difficulty give the same level on
/// every machine. Returns nothing only if another thread sets `cancel`.
std::optional<Deal> deal(Seed seed, Difficulty difficulty,
                         const std::atomic<bool>* cancel = nullptr);

/// Deals with three to five primaries. The answer has to mix or filter any white and black.
std::optional<Deal> deal(Seed seed, Difficulty difficulty, int primaries,
                         const std::atomic<bool>* cancel = nullptr);

/// Deals a level that cannot be won without any one of the ideas, which must be sorted. It adds
/// white or black if an idea has them. Returns nothing if it is cancelled, or finds
/// no such level within several seconds' work.
std::optional<Deal> steered_deal(Seed seed, Difficulty difficulty, int primaries,
                                 const std::vector<solve::Idea>& needs,
                                 const std::atomic<bool>* cancel = nullptr);

/// Deals the Daily, whose par rises from Monday to Sunday. Returns nothing only if cancelled.
std::optional<Deal> daily(Date date, const std::atomic<bool>* cancel = nullptr);

/// Returns the difficulty of the date's Daily without the cost of dealing it.
Difficulty daily_difficulty(Date date);

} // namespace chimp::deal
