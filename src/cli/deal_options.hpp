#pragma once

#include "chimp/deal/date.hpp"
#include "command.hpp"

// What the commands that deal, for either game, have in common.

namespace chimp::cli {

Option seed_option();
Option count_option();
Option date_option();

/// The seeds N, N+1, ... that --seed and --count ask for. They wrap round after the largest.
struct Seeds {
    deal::Seed first = 0;
    std::size_t count = 1;
};

Seeds seeds_of(const Arguments& arguments, Seeds unless_given = {});

/// Today's local date, unless one is given.
deal::Date date_of(const Arguments& arguments);

} // namespace chimp::cli
