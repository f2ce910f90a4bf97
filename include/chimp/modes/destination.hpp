#pragma once

#include "chimp/files/level.hpp"
#include "chimp/files/save.hpp"
#include "chimp/sort/board.hpp"

#include <atomic>
#include <functional>
#include <variant>

// What a mode says should be shown. Each is a value, which the ui's router turns into a screen.

namespace chimp::modes {

enum class GameKind : std::uint8_t { colours, sort };

/// Which scene goes behind a board: the one that is named, or else the one whose turn it is.
struct Scenery {
    std::string name;
    std::size_t turn = 0;
};

/// Where on the game's own journey a level is.
enum class Milestone : std::uint8_t { none, first_steps, past_the_lessons, top_banana };

/// One board to play.
struct Round {
    files::Bookmark bookmark; ///< Its name is the title, and a file at its path is watched.
    std::string number;       ///< Goes before the title; may be empty.
    std::string tip;
    std::string onward; ///< On the button that leads on from a win. Empty if it only closes.
    std::variant<Puzzle, sort::Board> board;
    bool is_trial = false; ///< Of the editor's draft: no attempt, win or bookmark is saved.
    std::string author;
    std::string hint;
    std::optional<Scenery> scenery; ///< Of its chapter.
    Milestone milestone = Milestone::none;

    // Moves, as they are written.
    std::vector<std::string> made;    ///< A trial begins after these.
    std::vector<std::string> watched; ///< These are played back first.
    std::function<void(const std::vector<std::string>&)> keep_answer; ///< Offered on a trial's win.
};

/// A round whose level cannot be played, and why.
struct BrokenRound {
    Round round;
    std::vector<files::Problem> problems;
};

/// A round that takes a while to deal.
struct PendingRound {
    std::string title;
    /// Runs in the background, and gives nothing if it is cancelled.
    std::function<std::optional<Round>(const std::atomic<bool>& cancelled)> deal;
};

struct PackMenu {
    std::filesystem::path folder; ///< Or a pack file.
};

/// The menu of the bookmark's pack, and over it the level to go on with.
struct ResumePack {
    files::Bookmark bookmark;
};

/// Whatever follows a won level in its pack.
struct NextInPack {
    files::Bookmark won;
};

struct DailyMenu {
    GameKind game = GameKind::colours;
};

struct EndlessMenu {};
struct SortMenu {};

/// Of the journey, or of another pack.
struct Ending {
    std::string title; ///< Empty for the journey.
    Scenery scenery;
    std::size_t levels = 0;
    std::size_t solved = 0;
    std::size_t bananas = 0;
};

using Destination = std::variant<Round, BrokenRound, PendingRound, PackMenu, ResumePack, NextInPack,
                                 DailyMenu, EndlessMenu, SortMenu, Ending>;

/// The round with this board, which its bookmark then holds too.
Round with_board(Round round, const Puzzle& puzzle);
Round with_board(Round round, const sort::Board& board);

/// The round with the board, name, author, tip and hint of the level that was read, or else with
/// its problems.
Destination with_level(Round round, files::Reading reading);

/// The round with the level in its bookmark's file.
Destination with_file(const Round& round);

/// The round with the level that its bookmark holds.
Destination with_stored_level(const Round& round);

/// The same for Ball Sort. Nothing if a damaged save has left the board unreadable.
std::optional<Round> with_stored_tubes(const Round& round);

} // namespace chimp::modes
