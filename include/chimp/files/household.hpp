#pragma once

#include "chimp/files/file_lock.hpp"
#include "chimp/files/player_file.hpp"
#include "chimp/files/progress.hpp"
#include "chimp/files/roster_file.hpp"

namespace chimp::files {

/// The players of one save folder, and the progress of the one who is playing. No change moves or
/// deletes a save: it writes any new save first, and then takes effect by one write of the roster.
class Household {
public:
    /// Opens the player of this name, who is added if they are new, or with no name the last
    /// player. Throws a runtime_error if they cannot be added. `wake` is as for Progress.
    Household(const std::filesystem::path& folder, const i18n::Translator& tr,
              const std::string& name = "", std::function<void()> wake = {});

    /// Refusals, notices and the names of unnamed players are then in this language.
    void set_translator(const i18n::Translator& tr) { tr_ = tr; }

    /// This stays the same object when the player changes.
    Progress& progress() { return *progress_; }

    const Player& current() const { return current_; }
    const Roster& roster() const { return file_.roster(); }

    /// Reads the roster again, as another running copy may have changed it.
    void refresh() { file_.read(); }

    /// Returns the player's name or, if they have none, one such as "Player 1".
    std::string name_of(const Player& player) const;

    /// Finds a player who is not removed, without regard to letter case. "Player 1" finds the
    /// first unnamed one in every language.
    std::optional<Player> named(std::string_view name) const;

    /// Returns nothing if the save cannot be read as it is.
    std::optional<Save> save_of(const Player& player) const;

    /// The player changes even if the choice cannot be remembered.
    [[nodiscard]] Refusal play_as(PlayerId id);

    /// The new player starts with this progress, and is the one who plays.
    [[nodiscard]] Refusal add(std::string_view name, const Save& progress = {});

    [[nodiscard]] Refusal rename(PlayerId id, std::string_view name);

    /// Gives the player a new save, which has only their preferences.
    [[nodiscard]] Refusal start_again(PlayerId id);

    /// Returns the player to their earlier save, to which all that they have won since is added.
    [[nodiscard]] Refusal undo_start_again(PlayerId id);

    [[nodiscard]] Refusal remove(PlayerId id);
    [[nodiscard]] Refusal bring_back(PlayerId id);

    [[nodiscard]] Refusal export_to(PlayerId id, const std::filesystem::path& file) const;

    /// Merges the file into the player's save. A player with no name takes the file's.
    [[nodiscard]] Refusal import_into(PlayerId id, const PlayerFile& file);

    /// Returns what the player should be told about the roster and the save, each only once.
    std::vector<std::string> take_notices();

private:
    Player player_for(const std::string& name);
    Refusal add_to(Roster& roster, std::string_view name, const Save& progress);
    Refusal change_player(PlayerId id, const std::function<Refusal(Player&)>& edit);
    Refusal change_idle_player(PlayerId id, const std::function<Refusal(Player&)>& edit);
    Refusal give_name(Player& player, std::string_view name) const;
    Refusal amend(SaveNumber number, const std::function<Save(const Save&)>& edit);
    Refusal unreadable(const Player& player) const;
    Refusal missing_player() const;
    bool is_played_elsewhere(const Player& player);
    void open(const Player& player);
    void mark_as_played();

    std::filesystem::path folder_;
    i18n::Translator tr_;
    RosterFile file_;
    std::vector<std::string> notices_;
    Player current_;
    std::optional<FileLock> playing_;    ///< Every copy that plays a save shares this lock.
    std::unique_ptr<Progress> progress_; ///< This is null only during construction.
};

} // namespace chimp::files
