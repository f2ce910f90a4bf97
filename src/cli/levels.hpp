#pragma once

#include "chimp/files/pack.hpp"
#include "chimp/solve/solve_position.hpp"
#include "commands.hpp"

#include <functional>

// These helpers are shared by the commands that take a LEVEL argument.

namespace chimp::cli {

/// A level from the command line, with its source and any errors in reading it.
struct InputLevel {
    std::string file; ///< A path, "-" or a share code.
    files::LevelReading reading;
    std::string number; ///< The level's number in a pack file, from 1; otherwise empty.

    /// Names the level in messages, as "level.json" or "pack.json #3".
    std::string label() const { return number.empty() ? file : file + " #" + number; }

    /// Call these two only if the level was read without errors.
    const Puzzle& puzzle() const { return reading.level->puzzle; }
    const solve::Pins& pins() const { return reading.level->pins; }
};

/// Reads the argument of a command that takes exactly one level. A pack is an error.
InputLevel single_level(const Arguments& arguments, Console& console);

/// Prints the pack's warnings and returns its levels, preceded by an entry for any pack errors.
std::vector<InputLevel> levels_of(const std::string& given, files::Pack pack, Console& console);

/// Runs the task on every LEVEL, including each level of a pack, and returns the worst status.
Status for_each_level(const Arguments& arguments, Console& console,
                      const std::function<Status(InputLevel&)>& task);

/// Runs `search` within the --limit on each readable LEVEL, and reports the unreadable ones.
Status search_levels(const Arguments& arguments, Console& console,
                     const std::function<Status(Console&, InputLevel&, solve::Budget)>& search);

/// Makes a problem with this message at the same line and column as `place`.
files::Problem problem_at(files::Problem place, std::string message);

/// Adds an error that points at the board in the level's file.
void add_board_error(InputLevel& level, std::string message);

/// Makes an error of each pin that could not be read, which is only a warning for most commands.
void fail_unread_pins(files::LevelReading& reading);

/// Prints the level's errors and warnings, and its JSON record with `results` added.
Status report_level(Console& console, const InputLevel& level,
                    const Json& results = Json::object());

/// Reports that the level's search passed the limit, along with any partial `results`.
Status report_too_big(Console& console, InputLevel& level, solve::Budget budget, Json results);

/// Returns a JSON object in which each of these keys is null.
Json null_results(const std::vector<std::string>& keys);

/// Marks the results as too big, and adds the bounds on par and any win that was found.
Json with_par_bounds(Json results, const solve::SearchResult& search_result);

/// Prints the level's name, its file and its board.
void print_level(Console& console, const InputLevel& level, const Position& position);

} // namespace chimp::cli
