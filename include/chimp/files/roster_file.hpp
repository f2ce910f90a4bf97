#pragma once

#include "chimp/files/roster.hpp"
#include "chimp/i18n/translator.hpp"

#include <filesystem>
#include <functional>

namespace chimp::files {

/// Tells the player why something was not done. It is empty if the thing was done.
using Refusal = std::optional<std::string>;

/// The roster on the disk, which other running copies of the game may share. There is no file until
/// the roster first changes.
class RosterFile {
public:
    RosterFile(std::filesystem::path save_folder, const i18n::Translator& tr);

    /// The roster as it was last read. Without a readable file, each save makes an unnamed player.
    const Roster& roster() const { return roster_; }
    bool is_damaged() const { return is_damaged_; }

    void read();

    /// Under a lock, reads the roster again, edits it and writes it. If the edit refuses, nothing
    /// is written. A damaged file is renamed, and never written over.
    [[nodiscard]] Refusal change(const std::function<Refusal(Roster&)>& edit);

    /// Returns a number that neither the roster nor any folder has. Call it only within change().
    SaveNumber unused_save() const;

private:
    Refusal write(const Roster& roster);

    std::filesystem::path folder_;
    const i18n::Translator& tr_;
    Roster roster_;
    Refusal write_blocker_;
    bool is_damaged_ = false;
};

} // namespace chimp::files
