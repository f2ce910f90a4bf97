#pragma once

#include "chimp/rules/notation.hpp"
#include "chimp/sort/text.hpp"
#include "console.hpp"

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <vector>

// These functions format the output that is printed without --json.

namespace chimp::cli {

/// Starts a paragraph with a title and a note beside it. Both are made printable.
void print_heading(Console& console, std::string_view title, std::string_view note = {});

/// Prints the board with its column letters and row numbers.
void print_board(Console& console, const Board& board, const Position& position);

/// Prints the tubes upright, with their numbers underneath.
void print_tubes(Console& console, const sort::TubeBoard& board, const sort::Labels& labels = {});

/// Prints the pours as numbered steps, each with its colour and its two tubes.
void print_steps(Console& console, sort::TubeBoard board, const sort::Labels& labels,
                 const std::vector<sort::Pour>& pours);

/// Prints one row of a two-column table.
template <class Value>
void print_fact(Console& console, std::string_view label, const Value& value) {
    console.print(fmt::format("  {:<14}{}", label, value));
}

/// Prints a table row whose value is a list, wrapped over as many lines as it needs.
void print_list(Console& console, std::string_view label, const std::vector<std::string>& items,
                std::string_view if_empty = "none");

/// Formats a share as "37%". Only exactly 0 and exactly 1 are shown as 0% and 100%.
std::string percent(double share);

/// Formats a count and its share of the whole, as in "1,200 (37%)".
std::string part_of(std::size_t part, std::size_t whole);

} // namespace chimp::cli
