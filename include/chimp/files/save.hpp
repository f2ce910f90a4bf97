#pragma once

#include "chimp/files/settings.hpp"

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

// A save records what a player has done. A string that is called a board holds the whole board, as
// a share code or Ball Sort's text, never a number or a file's name.

namespace chimp::files {

/// This step stands for a restart, which can be undone like a move.
inline constexpr std::string_view restart_step = "restart";

/// An unfinished attempt at a board of either game.
struct SavedAttempt {
    std::vector<std::string> steps; ///< Each is a move in notation, or restart_step.
    std::size_t done = 0;           ///< The steps from here on are undone, and can be redone.
    bool hinted = false;

    friend bool operator==(const SavedAttempt&, const SavedAttempt&) = default;
};

/// What is kept of a win.
struct Result {
    int moves = 0;
    std::optional<int> par; ///< This is empty if the board was too big to solve.
    bool hinted = false;
    std::vector<std::string> solution; ///< The moves in notation. A win from before 1.2 has none.

    friend bool operator==(const Result&, const Result&) = default;
};

constexpr bool is_at_par(const Result& result) {
    return result.par && result.moves <= *result.par;
}

/// Chooses which of two wins to keep. One without hints is preferred, then the shorter, and then
/// one whose moves are known.
inline Result better(const Result& a, const Result& b) {
    const auto rank = [](const Result& win) {
        return std::tuple(win.hinted, win.moves, win.solution.empty());
    };
    Result best = rank(b) < rank(a) ? b : a;
    best.par = a.par ? a.par : b.par;
    return best;
}

// These are the values of Bookmark::origin.
inline constexpr const char* pasted_origin = "pasted";
inline constexpr const char* painted_origin = "painted";

/// Says what is being played. It holds enough to play on even if the level's file has gone.
struct Bookmark {
    std::string mode = "campaign"; ///< The name of one of the game's modes.
    std::string board;
    std::string name; ///< The level's own name. A dealt board has none: its mode words a title.
    std::string path; ///< The level's file, if it has one.
    /// Identifies a dealt board in its series: a Daily's date as YYYY-MM-DD, or a number from 1.
    std::string key;
    std::string difficulty;           ///< Only Endless sets this.
    std::string origin;               ///< How the player entered the board, if they did.
    std::vector<std::string> colours; ///< What the writer of a Ball Sort board called its colours.

    friend bool operator==(const Bookmark&, const Bookmark&) = default;
};

/// Maps each Bookmark::key to the board that the player was dealt for it.
using Series = std::map<std::string, std::string>;

/// Maps the stored_path() of each outside folder that the player has opened to its title.
using Library = std::map<std::string, std::string>;

struct Save {
    Settings settings;
    std::map<std::string, Result> results;        ///< The keys are boards.
    std::map<std::string, SavedAttempt> attempts; ///< The keys are boards.
    std::map<std::string, Series> dealt;          ///< The keys are such as "endless-hard".
    std::optional<Bookmark> bookmark;
    Library library;

    friend bool operator==(const Save&, const Save&) = default;
};

} // namespace chimp::files
