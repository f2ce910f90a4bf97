#pragma once

#include "chimp/deal/date.hpp"
#include "chimp/sort/solver.hpp"

// These functions deal Ball Sort boards. A seed and a size give the same board on every machine.

namespace chimp::deal {

/// Dealt boards are smaller than the rules allow, so that their par can be proved quickly.
inline constexpr int max_dealt_colours = 12;
inline constexpr int max_dealt_tubes = 16;

struct SortRequest {
    Seed seed = 0;
    sort::BoardSize size;

    friend bool operator==(const SortRequest&, const SortRequest&) = default;
};

struct SortDeal {
    sort::TubeBoard board;
    int par = 0;
};

/// Returns true if the size is within the rules and the limits above, and has a spare tube.
bool is_dealable(sort::BoardSize size);

/// Shuffles the balls uniformly into full tubes. The result may be unsortable.
sort::TubeBoard shuffled_tubes(sort::BoardSize size, Random& random);

/// Deals a sortable board with no complete tube, and proves its par. The size must be dealable.
/// Returns nothing if cancelled, or if every shuffle fails, which no known seed causes.
std::optional<SortDeal> deal_sort(SortRequest request, const std::atomic<bool>* cancel = nullptr);

/// Ladder levels count from 1. They have 3 colours at first, and 12 from level 55 on.
SortRequest ladder_sort(int level);

/// The Daily board grows through the week, from 6 colours on Monday to 12 on Sunday.
SortRequest daily_sort(Date date);

} // namespace chimp::deal
