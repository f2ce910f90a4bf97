#pragma once

#include "arguments.hpp"
#include "chimp/deal/deal.hpp"

#include <functional>

namespace chimp::cli {

/// Deals one seed, or returns nothing to skip it. The flag is set once no more deals are wanted.
using DealFunction = std::function<std::optional<deal::Deal>(deal::Seed, const std::atomic<bool>*)>;

/// Receives each result, and returns false to stop the dealing.
using TakeFunction = std::function<bool(const std::optional<deal::Deal>&)>;

/// Deals on `jobs` threads, and calls `take` on the calling thread in the order of the seeds.
void deal_in_parallel(Seeds seeds, const DealFunction& deal_one, std::size_t jobs,
                      const TakeFunction& take);

} // namespace chimp::cli
