#pragma once

#include "chimp/deal/deal.hpp"
#include "chimp/solve/budget.hpp"
#include "chimp/solve/idea.hpp"
#include "chimp/sort/text.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace chimp::cli {

/// The seeds N, N+1, ... that --seed and --count ask for. They wrap round after the largest.
struct Seeds {
    deal::Seed first = 0;
    std::size_t count = 1;
};

/// The validated command line. An option that was left out has its default.
struct Arguments {
    std::vector<std::string> inputs; ///< The LEVEL or BOARD arguments.
    std::vector<std::string> moves;
    std::uint64_t limit = solve::Budget().positions;
    Seeds seeds;
    deal::Difficulty difficulty = deal::Difficulty::medium;
    int primaries = deal::min_primaries;
    deal::Date date;
    sort::BoardSize size;
    sort::ReadingOptions reading;
    std::optional<std::string> file;
    std::optional<solve::Idea> without;
    std::vector<solve::Idea> needs; ///< They are sorted, and none is repeated.
    std::optional<std::string> out;
    std::size_t jobs = 1;
    bool force = false;

    solve::Budget budget() const {
        return {static_cast<std::size_t>(std::min<std::uint64_t>(limit, solve::max_positions))};
    }
};

} // namespace chimp::cli
