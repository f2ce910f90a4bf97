#pragma once

#include "chimp/files/disk.hpp"
#include "chimp/modes/mode.hpp"

namespace chimp::modes {

/// Won at par without hints.
constexpr bool earns_banana(const files::Result& win) {
    return is_at_par(win) && !win.hinted;
}

/// A level of a pack, and how the player stands with it.
struct PackLevel {
    files::Bookmark bookmark; ///< Its board is empty if the level is broken.
    files::Reading reading;
    std::optional<files::Result> result;
    bool begun = false; ///< There is an unfinished attempt.
    bool open = true;
    std::size_t chapter = 0;
    bool has_own_file = false; ///< It does not lie inside a pack file or a pack.json.

    bool is_broken() const { return !reading.level; }
    bool has_banana() const { return result && earns_banana(*result); }
};

/// Leaves a few unsolved levels open, so that one hard level never stops the journey.
void lock_far_levels(std::vector<PackLevel>& levels);

/// It has at least one level.
struct PackChapter {
    std::string name;
    Scenery scenery;
    std::size_t first = 0; ///< Its levels, up to but not including `end`.
    std::size_t end = 0;
};

/// A pack as it is on the disk and in the save at one moment.
struct PackProgress {
    std::filesystem::path folder;
    std::string title;
    std::string error; ///< Why the folder could not be read.
    std::vector<PackLevel> levels;
    std::string author;
    std::vector<std::string> problems; ///< Of its pack.json or its file, each with its place.
    std::vector<PackChapter> chapters;
    bool is_journey = false;
    bool is_my_levels = false;
    std::optional<files::Stamp> stamp; ///< Of a pack file, when it was read.

    /// Brings the wins, the attempts and the locks up to date with the save.
    void follow(const Profile& profile);

    /// False for the journey, and for a pack file that is as it was.
    bool may_have_changed() const;

    /// True if some chapter has a name or a scene, or there are several.
    bool has_chapters() const;

    std::size_t solved() const;
    std::size_t solved_in(const PackChapter& chapter) const;
    bool is_finished(const PackChapter& chapter) const;

    /// Where the player is: at the bookmark's level until that is solved, and then at the next.
    std::size_t current(const std::optional<files::Bookmark>& bookmark) const;

    std::size_t bananas() const;

    /// The level that has the bookmark's board or, if none has, its file.
    std::optional<std::size_t> find(const files::Bookmark& bookmark) const;

    /// The first level after this one, going round, that is still to be solved; or, when all are
    /// solved, that has no banana.
    std::optional<std::size_t> next_to_play(std::optional<std::size_t> after = std::nullopt) const;

    /// The level to play, or its problems.
    Destination open(std::size_t index) const;

    /// The same, with a level that has a file of its own as that file is now.
    Destination open_afresh(std::size_t index) const;

    Ending ending() const;

    /// The next level to play, or the ending. With neither, the way leads back to the menu.
    std::optional<Destination> after_win(const files::Bookmark& won) const;

    Resumption resume(const Profile& profile, const files::Bookmark& bookmark) const;
};

PackProgress journey(const Profile& profile);

/// Any other pack, which is still to follow() the save. Keep this off the main thread.
PackProgress read_levels(const std::filesystem::path& folder, const std::atomic<bool>& cancelled);

/// The one path by which a pack is known, however it was named.
std::filesystem::path pack_path(const std::filesystem::path& named);

inline constexpr std::string_view journey_name = "campaign";
inline constexpr std::string_view pack_name = "pack";

} // namespace chimp::modes
