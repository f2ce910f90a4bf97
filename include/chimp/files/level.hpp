#pragma once

#include "chimp/files/translations.hpp"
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

/// The inputs with which the generator deals the same level again.
struct DealInputs {
    int version = 0;
    std::uint64_t seed = 0;
    std::string difficulty;
    int primaries = hue_primaries.size();
    std::vector<solve::Idea> needs; ///< The ideas that the deal was steered towards, if any.

    friend bool operator==(const DealInputs&, const DealInputs&) = default;
};

/// A JSON member that the game does not understand. It is kept so that saving loses nothing.
struct ExtraMember {
    std::string key;
    std::string json; ///< The value as it was written.

    friend bool operator==(const ExtraMember&, const ExtraMember&) = default;
};

/// A puzzle and the other keys of its file. Reading passes its texts through printable().
struct Level {
    Puzzle puzzle;
    std::string name;
    std::string author;
    std::string tip;
    std::optional<int> par; ///< The fewest moves, as the designer claims it.
    std::optional<DealInputs> dealt;
    std::string schema; ///< The value of "$schema".
    std::vector<ExtraMember> extras;
    std::string hint;
    solve::Pins pins; ///< The "answer" and "needs" of the level.
    /// The items of "needs" that name no idea, as JSON. They are kept so that they are saved.
    std::vector<std::string> unknown_needs;
    Translations translations; ///< These are of "name", "tip" and "hint".

    friend bool operator==(const Level&, const Level&) = default;
};

struct Problem {
    int line = 0;   ///< The line from 1, or 0 for a problem with the whole file.
    int column = 0; ///< The column from 1, counted in code points.
    std::string message;

    friend bool operator==(const Problem&, const Problem&) = default;
};

/// Formats a problem as "file:line:column: message", and makes it printable().
std::string describe(std::string_view file, const Problem& problem);

/// The result of reading a level file or a share code.
struct LevelReading {
    std::optional<Level> level; ///< The level, if there are no errors.
    std::optional<Level> draft; ///< The level, if its only errors are the board's flaws().
    std::vector<Problem> errors;
    std::vector<Problem> warnings;
    /// The warnings about an unreadable "answer" or "needs", which make `chimp check` fail.
    std::vector<Problem> pin_faults;
    bool had_comments = false; ///< True if the file has comments, which saving would drop.
    // These give each key's line and column but no message, for problems that a solver finds later.
    Problem at_board;
    Problem at_par;
    Problem at_answer;
    Problem at_needs;
};

/// Returns a result with no level, and one error about the whole file.
LevelReading failed_reading(std::string why);

/// Returns the oldest format that can hold the board: 1, or 2 if it has white or black.
int level_format(const Puzzle& puzzle);

/// Lists why a board is not a valid level: no ball, no ring, too many primaries, or already won.
std::vector<std::string> flaws(const Puzzle& puzzle);

/// Reads a file's bytes, forgiving what it can. A level with no name gets `default_name`.
LevelReading parse_level(std::string_view bytes, std::string_view default_name = {});

LevelReading read_level(const std::filesystem::path& path);

/// Returns the level as JSON, with the board aligned in columns. The level may have flaws().
std::string level_text(const Level& level);

/// Writes safely, as write_file() does. Returns the error, if any.
[[nodiscard]] std::optional<std::string> write_level(const std::filesystem::path& path,
                                                     const Level& level);

} // namespace chimp::files
