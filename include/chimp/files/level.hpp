#pragma once

#include "chimp/solve/pins.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chimp::files {

inline constexpr int newest_level_format = 2;
inline constexpr std::size_t max_level_bytes = std::size_t{1} << 20;
inline constexpr int max_nesting = 32;

/// All it takes to deal a level again.
struct Dealt {
    int version = 0;
    std::uint64_t seed = 0;
    std::string difficulty;
    int primaries = hue_primaries.size();

    friend bool operator==(const Dealt&, const Dealt&) = default;
};

/// A key that means nothing to the game, kept so that saving loses nothing.
struct Extra {
    std::string key;
    std::string json; ///< Its value, as it was written.

    friend bool operator==(const Extra&, const Extra&) = default;
};

/// In a level that was read, the name, author, tip and hint are printable().
struct Level {
    Puzzle puzzle;
    std::string name;
    std::string author;
    std::string tip;
    std::optional<int> par; ///< The designer's claim.
    std::optional<Dealt> dealt;
    std::string schema; ///< The value of "$schema".
    std::vector<Extra> extras;
    std::string hint;
    solve::Pins pins; ///< Its "answer" and "needs".
    /// The items of "needs" that are no technique, as JSON, kept so that saving loses nothing.
    std::vector<std::string> unknown_needs;

    friend bool operator==(const Level&, const Level&) = default;
};

struct Problem {
    int line = 0;   ///< From 1; 0 if it is about the file as a whole.
    int column = 0; ///< From 1, in code points.
    std::string message;

    friend bool operator==(const Problem&, const Problem&) = default;
};

/// "file:line:column: message", printable.
std::string describe(std::string_view file, const Problem& problem);

struct Reading {
    std::optional<Level> level; ///< Present exactly when there are no errors.
    std::optional<Level> draft; ///< Also present when the only errors are flaws() of the board.
    std::vector<Problem> errors;
    std::vector<Problem> warnings;
    /// The warnings about pins that could not be read. The level plays, but it cannot be checked.
    std::vector<Problem> pin_faults;
    bool had_comments = false; ///< Writing the level again would drop them.
    Problem at_board;          ///< Where "board" is, with no message: for what a solver finds.
    Problem at_par;            ///< The same for "par".
    Problem at_answer;
    Problem at_needs;
};

/// No level, and one error about the file as a whole.
Reading failed_reading(std::string why);

/// The oldest format that can hold the board: 1, or 2 if it has white or black.
int level_format(const Puzzle& puzzle);

/// What keeps a board from being a level: no ball, no ring, too many primaries, won at the start.
std::vector<std::string> flaws(const Puzzle& puzzle);

/// Reads a file's bytes, forgiving what it can. A level with no name gets `default_name`.
Reading parse_level(std::string_view bytes, std::string_view default_name = {});

Reading read_level(const std::filesystem::path& path);

/// Aligned JSON, one row of the board a line. The level may have flaws.
std::string level_text(const Level& level);

/// Writes safely, as write_file() does. Returns the error, if any.
[[nodiscard]] std::optional<std::string> write_level(const std::filesystem::path& path,
                                                     const Level& level);

} // namespace chimp::files
