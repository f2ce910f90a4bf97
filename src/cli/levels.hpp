#pragma once

#include "chimp/files/level.hpp"
#include "chimp/solve/budget.hpp"
#include "command.hpp"

#include <functional>
#include <string>

// What the commands that take a LEVEL have in common.

namespace chimp::cli {

/// A level, good or bad, and where it came from.
struct Source {
    std::string file; ///< A path, "-" or a share code.
    files::Reading reading;

    /// Only if it was read without error.
    const Puzzle& puzzle() const { return reading.level->puzzle; }
};

Option level_option();
Option levels_option();
Option limit_option();

solve::Budget budget_of(const Arguments& arguments);

using SourceTask = std::function<Status(Source&)>;

/// Runs the task on every LEVEL, and on every level of a folder. The status is the worst.
Status for_each_source(const Arguments& arguments, Console& console, const SourceTask& task);

/// The action that searches each good LEVEL within the --limit, and reports the bad ones.
Action searching(Status (*search)(Console&, Source&, solve::Budget));

/// Runs the task on the one LEVEL if it is good, and reports it if not.
Status for_the_level(const Arguments& arguments, Console& console, const SourceTask& task);

/// Adds an error at the level's board.
void blame_board(Source& source, std::string message);

/// Why the level cannot be won, as far as that is plain.
std::string unwinnable_message(const Puzzle& puzzle, solve::Budget budget);

std::string too_big_message(solve::Budget budget);

/// A record that begins with the "file".
Record record_for(const Source& source);

/// Ends a level: its errors and warnings go to standard error and, with "ok", into its record.
Status conclude(Console& console, const Source& source, Record record);

/// Ends a level whose search passed the limit, with null for each of the `unknown` keys.
Status give_up(Console& console, Source& source, solve::Budget budget,
               const std::vector<std::string>& unknown);

/// The level's name, its file and its board.
void say_level(Console& console, const Source& source, const Position& position);

} // namespace chimp::cli
