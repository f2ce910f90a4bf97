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

// The screens that no mode leads to.

struct Title {};
struct HowToPlay {};
struct SettingsMenu {};
struct KeysMenu {};
struct LibraryMenu {};

/// What the writer of a pasted Ball Sort board calls its colours, by the letters of their tints.
using OwnLabels = std::map<std::string, std::string>;

/// Solve my board: painting its tubes, checking any that were pasted, and following its answer.
struct PaintTubes {
    std::optional<sort::Board> checked; ///< For the painter that the check was opened over.
    OwnLabels labels;
};

struct CheckTubes {
    std::string text; ///< It must be a whole board's.
};

struct FollowPours {
    sort::Board board;
    std::vector<sort::Pour> pours;
    OwnLabels labels;
    int across = 1; ///< How many tubes stood in the painter's first row.
};

/// My levels, where choosing one edits it in place of the editor beneath.
struct LevelPicker {};

struct EditLevel {
    /// It need not exist. Empty for a new level; nothing for the newest unsaved draft.
    std::optional<std::filesystem::path> file;
    std::optional<Puzzle> board; ///< To begin a new level with.
    bool is_in_pack = false;     ///< It is for the pack editor, which knows only what is saved.
};

struct EditPack {
    std::filesystem::path path; ///< A folder or a pack file. Empty for a new pack.
    std::string title;          ///< Of a new pack.
};

/// A pack file from outside, which is taken into the library and then played.
struct ImportPack {
    std::filesystem::path file;
};

/// The menu of a pack that has just been read. The menu takes the pack for itself.
struct LoadedPack {
    std::shared_ptr<modes::PackProgress> pack;
    bool is_to_pick_from = false; ///< As for LevelPicker.
};

/// Screens name each other only by these values, which the router turns into screens.
using ScreenName = std::variant<modes::Destination, Title, HowToPlay, SettingsMenu, KeysMenu,
                                LibraryMenu, LevelPicker, EditLevel, EditPack, ImportPack,
                                LoadedPack, Browse, Form, PaintTubes, CheckTubes, FollowPours>;

/// A change to the stack of screens.
struct Navigation {
    std::size_t close = 0; ///< How many to take off first. The last one is only replaced.
    std::optional<ScreenName> open;
    bool may_be_led = false; ///< By the screen that is uncovered. See Screen::lead_to().
};

/// What only a screen may ask of the game. It is carried out once the input in hand is dealt with.
struct Requests {
    std::vector<Navigation> navigations;
    std::vector<Effect> effects;
    std::optional<std::filesystem::path>
        file_to_play; ///< As if it were dropped, after a navigation.

    void open(ScreenName screen) { navigations.push_back({0, std::move(screen)}); }
    void replace(ScreenName screen) { navigations.push_back({1, std::move(screen)}); }
    void go_on(ScreenName screen) { navigations.push_back({1, std::move(screen), true}); }
    void close() { navigations.push_back({1}); }

    /// Closes every screen but the first.
    void go_home() { navigations.push_back({std::numeric_limits<std::size_t>::max()}); }
};

} // namespace chimp::ui
