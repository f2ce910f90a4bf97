#pragma once

#include "chimp/files/disk.hpp"
#include "chimp/files/pack.hpp"
#include "chimp/modes/mode.hpp"

#include <span>

namespace chimp::modes {

constexpr bool earns_banana(const files::Result& win) {
    return is_at_par(win) && !win.hinted;
}

/// A level of a pack, with the player's progress on it.
struct PackLevel {
    files::Bookmark bookmark; ///< Its board is empty if the level is broken.
    files::LevelReading reading;
    std::optional<files::Result> result;
    bool begun = false; ///< True if the save holds an unfinished attempt.
    bool open = true;   ///< False while the level is locked.
    std::size_t chapter = 0;
    bool has_own_file = false; ///< False if it is written inside a pack file or a pack.json.
    files::LevelPlace place;
    int bananas_wanted = 0; ///< How many of its chapter's bananas open this side level, if any.

    std::string name_in(const i18n::Language& language) const {
        return reading.level
                   ? files::translated(reading.level->translations, language, "name", bookmark.name)
                   : bookmark.name;
    }

    bool is_broken() const { return !reading.level; }
    bool has_banana() const { return result && earns_banana(*result); }
};

/// The levels of a pack from `first` up to but not including `end`.
struct LevelRange {
    std::size_t first = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - first; }
    bool empty() const { return first == end; }
    bool contains(std::size_t level) const { return level >= first && level < end; }

    template <class Levels>
    auto of(Levels& levels) const {
        return std::span(levels).subspan(first, size());
    }

    friend bool operator==(LevelRange, LevelRange) = default;
};

struct PackChapter {
    std::string name;
    SceneChoice scene;
    LevelRange main; ///< This is never empty.
    LevelRange side;
    files::Translations translations;
};

/// A snapshot of a pack's levels, joined with the player's wins on them.
struct PackProgress {
    std::filesystem::path folder;
    std::string title;
    std::string error;             ///< Why the folder could not be read, if it could not.
    std::vector<PackLevel> levels; ///< The whole main trail comes first, and then the side trails.
    std::string author;
    std::vector<std::string> problems; ///< The errors in its pack.json or its pack file.
    std::vector<PackChapter> chapters;
    bool is_campaign = false;
    bool is_my_levels = false;
    std::optional<files::FileStamp> stamp; ///< The pack file's size and time when it was read.
    std::string written_title; ///< The title as the pack has it, whatever the player's language.
    files::Translations translations;

    /// Brings the wins, the attempts and the locks up to date with the save. It also puts the title
    /// and the chapters' names into the player's language.
    void update_from_save(const Profile& profile);

    /// False for the campaign, and for a pack file that has not been written since it was read.
    bool may_have_changed() const;

    /// True if there are several chapters, or the only one has a name, a scene or a side trail.
    bool has_chapters() const;

    LevelRange all() const { return {0, levels.size()}; }

    /// The campaign's last chapter, beyond the peak, opens once the level before it is solved.
    /// Other packs have no finale.
    LevelRange finale() const;

    /// Returns the main trail without any finale.
    LevelRange main_trail() const;

    std::size_t solved_in(LevelRange range) const;
    std::size_t bananas_in(LevelRange range) const;
    std::size_t bananas_in(const PackChapter& chapter) const;

    /// An empty range is never finished.
    bool is_finished(LevelRange range) const;

    /// The player is at the bookmark's level until that is solved, and then at the next to play.
    std::size_t current(const std::optional<files::Bookmark>& bookmark) const;

    /// Finds the level that has the bookmark's board or, if none has, its file.
    std::optional<std::size_t> find(const files::Bookmark& bookmark) const;

    /// Finds the next level that is open and unsolved, wrapping round at the end. That is on the
    /// same side trail if it can be, else on the main trail, else on any side trail. When all are
    /// solved, it finds the next that has no banana.
    std::optional<std::size_t> next_to_play(std::optional<std::size_t> after = std::nullopt) const;

    /// Returns the level to play, or its problems if it is broken.
    Destination open(std::size_t index) const;

    /// Works as open() does, but first reads the level's file again if it has one of its own.
    Destination open_afresh(std::size_t index) const;

    /// Returns the ending that this level completes, if every level before that ending is solved.
    std::optional<Destination> ending_earned_by(std::size_t index) const;

    /// Returns the next level to play or the ending, or nothing to go back to the menu.
    std::optional<Destination> after_win(const files::Bookmark& won) const;

    ContinueTarget resume(const Profile& profile, const files::Bookmark& bookmark) const;
};

/// The game's own levels never change, so they are read once for each language, for the Profile.
std::shared_ptr<const PackProgress> read_campaign(const std::filesystem::path& folder,
                                                  const i18n::Language& language = i18n::english);

PackProgress campaign_progress(const Profile& profile);

/// Reads any other pack, so keep it off the main thread. Call update_from_save() on the result.
PackProgress read_levels(const std::filesystem::path& folder, const std::atomic<bool>& cancelled);

/// Returns the scene of a level file's chapter, if its folder has a pack.json. This reads no level,
/// but it lists the folder, so keep it off the main thread.
std::optional<SceneChoice> scene_in_folder(const std::filesystem::path& level_file);

/// Returns the one path by which a pack is known, whether its folder or its pack.json was named.
std::filesystem::path pack_path(const std::filesystem::path& named);

inline constexpr std::string_view campaign_name = "campaign";
inline constexpr std::string_view pack_name = "pack";

} // namespace chimp::modes
