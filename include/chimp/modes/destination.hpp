#pragma once

#include "chimp/files/level.hpp"
#include "chimp/files/save.hpp"
#include "chimp/i18n/translator.hpp"
#include "chimp/sort/board.hpp"

#include <atomic>
#include <functional>
#include <variant>

// A mode says what to show by returning one of these values, which the Router turns into a screen.

namespace chimp::modes {

enum class GameKind : std::uint8_t { colours, sort };

/// A chapter's scene is the one that it names. If it names none, its index picks one.
struct SceneChoice {
    std::string name;
    std::size_t chapter_index = 0;
};

/// Marks the levels of the campaign at which the game does something extra.
enum class Milestone : std::uint8_t {
    none,
    first_levels,  ///< A ghost hand shows how to drag.
    first_chapter, ///< Fewest is shown even before the level is solved, as in the first levels.
    past_first_chapter, ///< The player is told once that the help can be turned off.
    top_banana,         ///< The win earns the giant banana at the top of the trees.
};

/// The round is a level of the campaign or of another pack.
struct InPack {
    SceneChoice scene;
    Milestone milestone = Milestone::none;
};

/// The round tries out the editor's draft, so nothing about it is saved.
struct TestPlay {
    std::vector<std::string> opening_moves; ///< These have been made when play begins.
    std::function<void(const std::vector<std::string>&)> keep_answer;
};

/// The round came from a share code with someone's winning moves, which are played back first.
struct SharedWin {
    std::vector<std::string> moves;
};

/// What the player reads on a round's screen, apart from its title. Any of it may be empty.
struct RoundText {
    std::string number;
    std::string author;
    std::string tip;
    std::string hint;
    i18n::Message next_button;        ///< With none, a win leads back to the menu.
    files::Translations translations; ///< These are of the level's name, tip and hint.

    std::string tip_in(const i18n::Language& language) const {
        return files::translated(translations, language, "tip", tip);
    }

    std::string hint_in(const i18n::Language& language) const {
        return files::translated(translations, language, "hint", hint);
    }

    friend bool operator==(const RoundText&, const RoundText&) = default;
};

/// One board to play. The bookmark identifies it in the save, and title_of() gives its title.
struct Round {
    files::Bookmark bookmark;
    RoundText text;
    std::variant<std::monostate, InPack, TestPlay, SharedWin> context;
    std::variant<Puzzle, sort::TubeBoard> board;

    bool is_test_play() const { return std::holds_alternative<TestPlay>(context); }

    Milestone milestone() const {
        const auto* const in_pack = std::get_if<InPack>(&context);
        return in_pack != nullptr ? in_pack->milestone : Milestone::none;
    }
};

/// A round whose level cannot be played, with the reasons.
struct BrokenRound {
    Round round;
    std::vector<files::Problem> problems;
};

/// A round that takes a while to deal.
struct PendingRound {
    std::string title;
    /// This runs in the background, and returns nothing if it is cancelled.
    std::function<std::optional<Round>(const std::atomic<bool>& cancelled)> deal;
};

struct PackMenu {
    std::filesystem::path folder; ///< The pack's folder, or its file.
};

/// Opens the menu of the bookmark's pack, and over it the level to go on with.
struct ResumePack {
    files::Bookmark bookmark;
};

/// Opens whatever follows a won level in its pack.
struct NextInPack {
    files::Bookmark won;
};

struct DailyMenu {
    GameKind game = GameKind::colours;
};

struct EndlessMenu {};
struct SortMenu {};

/// The screen that follows the last level of a pack's main trail, and counts only that trail.
struct Ending {
    std::string title; ///< The pack's title, which is empty for the campaign.
    SceneChoice scene;
    std::size_t levels = 0;
    std::size_t solved = 0;
    std::size_t bananas = 0;
    bool opens_finale =
        false; ///< True if the campaign's last levels, beyond the peak, are waiting.
};

/// The screen that follows the levels beyond the campaign's peak. It counts the side trails too.
struct Finale {
    std::size_t levels = 0;
    std::size_t solved = 0;
    std::size_t bananas = 0;
    std::vector<SceneChoice> hats;      ///< The scenes of the finished chapters.
    std::vector<SceneChoice> keepsakes; ///< The scenes of the finished side trails.
};

using Destination = std::variant<Round, BrokenRound, PendingRound, PackMenu, ResumePack, NextInPack,
                                 DailyMenu, EndlessMenu, SortMenu, Ending, Finale>;

/// Puts the board into the round, and its text form into the round's bookmark.
Round with_board(Round round, const Puzzle& puzzle);
Round with_board(Round round, const sort::TubeBoard& board);

/// Puts the level that was read into the round, or returns a BrokenRound if reading failed.
Destination with_level(Round round, files::LevelReading reading);

/// Works as with_level() does, but keeps the bookmark's name, as a share code holds none.
Destination with_code(const Round& round, files::LevelReading reading);

/// Reads the level from the file that the round's bookmark names.
Destination with_file(const Round& round);

/// Takes the level from the share code in the round's bookmark.
Destination with_stored_level(const Round& round);

/// Takes a Ball Sort board from the round's bookmark. Returns nothing if the save is damaged.
std::optional<Round> with_stored_tubes(const Round& round);

} // namespace chimp::modes
