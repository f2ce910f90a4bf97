#pragma once

#include "arguments.hpp"
#include "console.hpp"

// Each function runs one command. Their names, options and help are in command_line.cpp.

namespace chimp::cli {

Status check_command(const Arguments& arguments, Console& console);
Status map_command(const Arguments& arguments, Console& console);
Status solve_command(const Arguments& arguments, Console& console);
Status play_command(const Arguments& arguments, Console& console);
Status study_command(const Arguments& arguments, Console& console);
Status ways_command(const Arguments& arguments, Console& console);
Status tighten_command(const Arguments& arguments, Console& console);
Status pack_command(const Arguments& arguments, Console& console);
Status deal_command(const Arguments& arguments, Console& console);
Status daily_command(const Arguments& arguments, Console& console);
Status share_command(const Arguments& arguments, Console& console);
Status sort_solve_command(const Arguments& arguments, Console& console);
Status sort_deal_command(const Arguments& arguments, Console& console);
Status sort_daily_command(const Arguments& arguments, Console& console);
Status sort_study_command(const Arguments& arguments, Console& console);

} // namespace chimp::cli
