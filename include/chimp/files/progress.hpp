#pragma once

#include "chimp/files/save.hpp"
#include "chimp/files/save_paths.hpp"
#include "chimp/i18n/translator.hpp"

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace chimp::files {

class Autosave;

/// One player's settings, wins and unfinished attempts. Every change is saved in the background. A
/// disk error never throws: it becomes a notice, and play goes on. Use it from one thread only.
class Progress {
public:
    /// Reads a save in this save folder, which need not exist yet. `wake` is called from another
    /// thread when a win has been written, or there is a notice to take.
    explicit Progress(const std::filesystem::path& folder, std::function<void()> wake = {},
                      SaveNumber number = first_save);

    /// Waits for the last change to be written.
    ~Progress();

    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    /// Waits for the last change to be written, and reads another save. A reference to settings()
    /// then shows that save's.
    void open(SaveNumber number);

    const Save& save() const { return save_; }

    /// Adds another save's progress, as merged() does. It is saved as promptly as a win.
    void merge(const Save& other);

    /// Returns the save folder, whose levels, packs and drafts all the players share.
    const std::filesystem::path& folder() const { return folder_; }

    /// Returns the folder of the player's own levels, which need not exist yet.
    std::filesystem::path my_levels() const { return folder_ / my_levels_name; }

    /// Returns the packs outside the save folder that the library lists.
    const Library& library() const;

    /// Does nothing for a pack in the save folder that the library already finds by itself.
    void link_to_library(const std::filesystem::path& pack, const std::string& title);

    /// `path` is a key of library(). The pack's files and the wins on its levels are kept.
    void unlink_from_library(const std::string& path);

    const Settings& settings() const { return save_.settings; }
    void set_settings(Settings settings);
    template <class Value>
    void set(Value Settings::*setting, std::type_identity_t<Value> value) {
        Settings changed = settings();
        changed.*setting = std::move(value);
        set_settings(std::move(changed));
    }
    void toggle(bool Settings::*setting) { set(setting, !(settings().*setting)); }

    /// Returns the best win on a board, if there is one.
    std::optional<Result> result(const std::string& board) const;

    /// Keeps the better of this win and the old one, and forgets the board's attempt.
    void record_win(const std::string& board, const Result& win);

    /// Returns true from a win until it is on the disk, or a notice says why it is not.
    bool is_saving_win() const;

    std::optional<SavedAttempt> attempt(const std::string& board) const;

    /// An attempt with no steps and no hints is forgotten.
    void keep_attempt(const std::string& board, SavedAttempt attempt);

    /// Returns the board that Continue opens, or nothing when the game is first started.
    std::optional<Bookmark> bookmark() const;

    /// Call this on opening a board. If the bookmark has a key, its board is also added to dealt().
    void set_bookmark(Bookmark bookmark);

    /// Returns the boards opened so far in a Daily, the ladder or one difficulty of Endless.
    const Series& dealt(std::string_view mode, std::string_view difficulty = {}) const;

    /// Returns any board that was dealt earlier for the bookmark's mode, difficulty and key.
    std::optional<std::string> dealt_board(const Bookmark& bookmark) const;

    /// Returns what the player should be told about the save. Each notice is returned only once.
    std::vector<std::string> take_notices(const i18n::Translator& tr);

private:
    void open_library(SaveNumber open_save);
    Autosave& library_save() const { return first_ ? *first_ : *autosave_; }

    std::filesystem::path folder_;
    std::function<void()> wake_;
    std::unique_ptr<Autosave> autosave_;
    std::unique_ptr<Autosave> first_; ///< The first save, for its library, while another is open.
    const Save& save_;                ///< The save that `autosave_` owns.
};

} // namespace chimp::files
