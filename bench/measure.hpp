#pragma once

#include "chimp/rules/position.hpp"

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

// What the sections share: clocks, a memory gauge, boards and rows of a table.

namespace chimp::bench {

using Work = std::function<void()>;

/// The processor time that the work takes, which other programs disturb less than they do the
/// clock on the wall. (On Windows the C library gives wall time here too.)
double cpu_seconds(const Work& work);

double wall_seconds(const Work& work);

/// The most bytes that the work holds from `new` at any one time.
std::size_t peak_bytes(const Work& work);

/// There must be a value.
double median(std::vector<double> values);

/// The level in a file, such as "bench/boards/43k.json". Throws if it has an error.
Puzzle load_puzzle(const std::string& path);

/// A number with this many digits after the point.
std::string fixed(double value, int decimals);

/// Prints one row of a table: the first cell to the left, the others to the right.
void print_row(const std::vector<std::string>& cells);

} // namespace chimp::bench
