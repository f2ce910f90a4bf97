#include "chimp/files/roster_file.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/file_lock.hpp"
#include "chimp/files/pack.hpp"
#include "chimp/files/path.hpp"

#include <algorithm>
#include <charconv>
#include <set>
#include <utility>

namespace chimp::files {
namespace {

constexpr std::string_view roster_name = "players.json";
constexpr std::string_view damaged_roster_name = "players.damaged.json";
constexpr std::string_view roster_lock_name = "players.lock";
constexpr std::size_t max_roster_bytes = std::size_t{1} << 20;
constexpr std::chrono::seconds roster_lock_timeout{2};

std::set<SaveNumber> saves_on_disk(const std::filesystem::path& save_folder) {
    std::set<SaveNumber> saves{first_save};
    for (const std::filesystem::path& folder : list_folder(save_folder / players_name).folders) {
        const std::string name = name_of(folder);
        SaveNumber number = 0;
        std::from_chars(name.data(), name.data() + name.size(), number);
        if (number > first_save && std::to_string(number) == name) {
            saves.insert(number);
        }
    }
    return saves;
}

Roster roster_of_saves(const std::filesystem::path& save_folder) {
    Roster roster{.players = {}};
    for (const SaveNumber save : saves_on_disk(save_folder)) {
        roster.players.push_back({.saves = {save}});
    }
    return roster;
}

} // namespace

RosterFile::RosterFile(std::filesystem::path save_folder, const i18n::Translator& tr)
    : folder_(std::move(save_folder)), tr_(tr) {
    read();
}

void RosterFile::read() {
    const FileContents contents = read_file(folder_ / roster_name, max_roster_bytes);
    const ParsedRoster parsed = contents.bytes ? parse_roster(*contents.bytes) : ParsedRoster{};
    roster_ = parsed.roster ? *parsed.roster : roster_of_saves(folder_);
    is_damaged_ = parsed.state == SaveState::damaged;
    write_blocker_.reset();
    if (parsed.state == SaveState::newer) {
        write_blocker_ =
            tr_("The list of players is from a newer version of the game and is left as it is.");
    } else if (!contents.bytes && !contents.missing) {
        write_blocker_ = tr_("The list of players is out of reach ({}).", contents.error);
    }
}

Refusal RosterFile::change(const std::function<Refusal(Roster&)>& edit) {
    const FileLock lock(folder_ / roster_lock_name, roster_lock_timeout);
    read();
    if (lock.timed_out()) {
        return tr_("Another copy of the game is changing the players. Try again.");
    }
    if (write_blocker_) {
        return write_blocker_;
    }
    Roster changed = roster_;
    if (Refusal refusal = edit(changed)) {
        return refusal;
    }
    return changed == roster_ && !is_damaged_ ? Refusal() : write(changed);
}

Refusal RosterFile::write(const Roster& roster) {
    const std::filesystem::path file = folder_ / roster_name;
    std::error_code error;
    if (is_damaged_) {
        error = rename_file(file, unused_path(folder_ / damaged_roster_name));
    }
    if (!error) {
        error = write_atomically(file, roster_text(roster));
    }
    if (error) {
        return tr_("The list of players cannot be written: {}.", error_text(error));
    }
    roster_ = roster;
    is_damaged_ = false;
    return std::nullopt;
}

SaveNumber RosterFile::unused_save() const {
    std::set<SaveNumber> used = saves_on_disk(folder_);
    for (const Player& player : roster_.players) {
        used.insert(player.saves.begin(), player.saves.end());
    }
    SaveNumber number = first_save;
    while (used.contains(number)) {
        ++number;
    }
    return number;
}

} // namespace chimp::files
