#pragma once

#include "chimp/files/settings.hpp"

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// What a player has done. Wherever a string is called a board it holds the whole board: it is a
// share code or Ball Sort's text, never a number or a file's name.

namespace chimp::files {

/// The step that stands for a restart, which can be undone like a move.
inline constexpr std::string_view restart_step = "restart";

/// An unfinished attempt at a board of either game.
struct SavedAttempt {
    std::vector<std::string> steps; ///< Moves as they are written, or restart_step.
    std::size_t done = 0;           ///< The steps from here on are undone, and can be redone.
    bool hinted = false;

    friend bool operator==(const SavedAttempt&, const SavedAttempt&) = default;
};

/// A win.
struct Result {
    int moves = 0;
    std::optional<int> par; ///< Nothing if the board was too big to solve.
    bool hinted = false;

    friend bool operator==(const Result&, const Result&) = default;
};

constexpr bool is_at_par(const Result& result) {
    return result.par && result.moves <= *result.par;
}

/// The one to keep of two wins on a board: one without hints first, then the shorter.
constexpr Result better(const Result& a, const Result& b) {
    Result best = std::pair(b.hinted, b.moves) < std::pair(a.hinted, a.moves) ? b : a;
    best.par = a.par ? a.par : b.par;
    return best;
}

/// What is being played. It is enough to play on even if the level's file has gone.
struct Bookmark {
    std::string mode = "campaign"; ///< The name of one of the game's modes.
    std::string board;
    std::string name; ///< As the player sees it.
    std::string path; ///< The level's file, for a pack or a file.
    /// Which of a dealt series: a Daily's date as YYYY-MM-DD, or else a number from 1.
    std::string key;
    std::string difficulty;           ///< Only for Endless.
    std::vector<std::string> colours; ///< What the writer of a Ball Sort board called its colours.

    friend bool operator==(const Bookmark&, const Bookmark&) = default;
};

/// The boards of a series that the player has been dealt, by Bookmark::key.
using Series = std::map<std::string, std::string>;

/// The titles of the outside folders that the player has opened, by their stored_path().
using Library = std::map<std::string, std::string>;

struct Save {
    Settings settings;
    std::map<std::string, Result> results;        ///< By board.
    std::map<std::string, SavedAttempt> attempts; ///< By board.
    std::map<std::string, Series> dealt;          ///< By mode and difficulty: "endless-hard".
    std::optional<Bookmark> bookmark;
    Library library;

    friend bool operator==(const Save&, const Save&) = default;
};

} // namespace chimp::files
