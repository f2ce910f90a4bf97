#pragma once

#include "kit/browse.hpp"
#include "kit/form.hpp"

#include "chimp/modes/pack_progress.hpp"
#include "chimp/sort/pour.hpp"
#include "chimp/ui/effect.hpp"

#include <limits>
#include <map>
#include <memory>

namespace chimp::ui {

// Each of these structs names a screen. Those that a mode leads to are in modes::Destination.

struct Title {};
struct HowToPlay {};
struct SettingsMenu {};
struct KeysMenu {};
struct LanguageMenu {};
struct LibraryMenu {};
struct ProgressMenu {};

struct PlayersMenu {
    bool shows_removed = false;
    std::filesystem::path file_to_import; ///< If this is not empty, the menu offers to import it.
};

/// The page on which one player is renamed, exported, reset or removed.
struct PlayerMenu {
    files::SaveNumber player = files::first_save; ///< This is the player's id.
};

/// Maps the letter of each tint to the name that a pasted Ball Sort board used for it.
using OwnLabels = std::map<std::string, std::string>;

/// Solve my board has three screens: PaintTubes, CheckTubes for a pasted board, and FollowPours.
struct PaintTubes {
    std::optional<sort::TubeBoard> checked; ///< A pasted board that the player has just confirmed.
    OwnLabels labels;
};

struct CheckTubes {
    std::string text; ///< This must be a text that reads as a valid board.
};

struct FollowPours {
    sort::TubeBoard board;
    std::vector<sort::Pour> pours;
    OwnLabels labels;
    int across = 1; ///< How many tubes stood in the painter's first row.
};

/// The list of My levels, in which choosing a level opens it in place of the editor beneath.
struct LevelPicker {};

struct EditLevel {
    /// An empty path starts a new level, and no path at all reopens the newest unsaved draft.
    std::optional<std::filesystem::path> file;
    std::optional<Puzzle> board; ///< The board that a new level starts with.
    bool is_in_pack = false; ///< True if the pack editor, which sees only saved files, opened it.
};

struct EditPack {
    std::filesystem::path path; ///< A folder or a pack file, or empty for a new pack.
    std::string title;          ///< The title to give a new pack.
};

/// Copies a pack file from outside into the library, and then opens it.
struct ImportPack {
    std::filesystem::path file;
    std::optional<std::string> bytes; ///< A pack from a link has these, and `file` only names it.
};

/// The menu of a pack that has just been read. The menu moves the pack out of this pointer.
struct LoadedPack {
    std::shared_ptr<modes::PackProgress> pack;
    bool is_to_pick_from = false; ///< True if the menu is for a LevelPicker.
};

/// Screens name each other only by these values, which the router turns into screens.
using ScreenName = std::variant<modes::Destination, Title, HowToPlay, SettingsMenu, KeysMenu,
                                LanguageMenu, LibraryMenu, ProgressMenu, PlayersMenu, PlayerMenu,
                                LevelPicker, EditLevel, EditPack, ImportPack, LoadedPack, Browse,
                                Form, PaintTubes, CheckTubes, FollowPours>;

/// A change to the stack of screens.
struct Navigation {
    std::size_t close = 0; ///< How many screens to close first. The stack is never left empty.
    std::optional<ScreenName> open;
    bool may_be_taken_over =
        false; ///< If true, the uncovered screen's Screen::takes_over_opening() is asked first.
};

/// What screens have asked of the game. It is carried out once the current input is handled.
struct Requests {
    std::vector<Navigation> navigations;
    std::vector<Effect> effects;
    std::optional<std::filesystem::path> file_to_play; ///< This is opened as if it were dropped.
    std::optional<i18n::Language> language;            ///< The player has just chosen this.

    void open(ScreenName screen) { navigations.push_back({0, std::move(screen)}); }
    void replace(ScreenName screen) { navigations.push_back({1, std::move(screen)}); }
    void go_on(ScreenName screen) { navigations.push_back({1, std::move(screen), true}); }
    void close() { navigations.push_back({1}); }

    /// Closes every screen but the first.
    void go_home() { navigations.push_back({std::numeric_limits<std::size_t>::max()}); }
};

} // namespace chimp::ui
