#pragma once

#include "chimp/sort/text.hpp"
#include "command.hpp"

// The subcommands of `chimp sort`, and what they have in common.

namespace chimp::cli {

Command sort_solve_command();
Command sort_deal_command();
Command sort_daily_command();
Command sort_study_command();

/// --colours, --spares and --capacity, after the others.
std::vector<Option> with_size_options(std::vector<Option> others);

/// Throws WrongCall unless it can be dealt.
sort::Size sort_size_of(const Arguments& arguments);

/// The tubes, upright over their numbers.
void say_tubes(Console& console, const sort::Board& board, const sort::Labels& labels = {});

} // namespace chimp::cli
