#include "chimp/files/save_folder.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/save_text.hpp"
#include "folder_lock.hpp"
#include "leftovers.hpp"

#include <utility>

namespace chimp::files {
namespace {

constexpr std::string_view save_file = "save.json";
constexpr std::string_view last_good_file = "save.last-good.json";
constexpr std::string_view save_lock_file = "save.lock";
constexpr std::size_t max_save_bytes = std::size_t{64} << 20;

std::filesystem::path unused_name_for_damage(const std::filesystem::path& folder) {
    for (int number = 1;; ++number) {
        auto path = folder / ("save.damaged-" + std::to_string(number) + ".json");
        if (std::error_code ignored; !std::filesystem::exists(path, ignored)) {
            return path;
        }
    }
}

} // namespace

struct SaveFolder::Found {
    std::string text; ///< Empty if there is no good save.
    Save save;
    std::string obstacle;   ///< Why nothing may be written here; empty if it may.
    std::string set_aside;  ///< The new name of a damaged file.
    bool is_latest = false; ///< False for the last good copy, or if there is no save.
};

SaveFolder::SaveFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

Save SaveFolder::load() {
    remove_leftovers(folder_);
    const FolderLock lock(folder_ / save_lock_file);
    Found found = find_save();
    if (!found.obstacle.empty()) {
        cannot_save(found.obstacle);
    }
    stored_ = std::move(found.save);
    return stored_;
}

bool SaveFolder::store(const Save& save) {
    std::error_code reported_by_the_write;
    std::filesystem::create_directories(folder_, reported_by_the_write);
    const FolderLock lock(folder_ / save_lock_file);
    if (lock.timed_out()) {
        return cannot_save("is held by another copy of the game");
    }
    const Found found = find_save();
    if (!found.obstacle.empty()) {
        return cannot_save(found.obstacle);
    }
    const std::string text = amended_save(found.text, found.is_latest ? stored_ : found.save, save);
    // The copy is as new as the save, so falling back on it loses nothing.
    for (const std::string_view file : {save_file, last_good_file}) {
        if (const auto error = write_file(folder_ / file, text)) {
            return cannot_save(*error);
        }
    }
    stored_ = save;
    written_ = text;
    return true;
}

std::vector<std::string> SaveFolder::take_notices() {
    return std::exchange(notices_, {});
}

SaveFolder::Found SaveFolder::find_save() {
    Found latest = examine(folder_ / save_file);
    latest.is_latest = !latest.text.empty();
    if (latest.is_latest) {
        return latest;
    }
    Found copy = examine(folder_ / last_good_file);
    if (!latest.obstacle.empty()) {
        copy.obstacle = latest.obstacle;
    }
    const std::string& kept = latest.set_aside.empty() ? copy.set_aside : latest.set_aside;
    if (!kept.empty()) {
        notices_.push_back(
            std::string("Your save was damaged, so ") +
            (copy.text.empty() ? "it starts afresh" : "its last good copy is in use") +
            ". The damaged file is kept as " + kept + ".");
    }
    return copy;
}

SaveFolder::Found SaveFolder::examine(const std::filesystem::path& file) {
    Contents contents = read_file(file, max_save_bytes);
    if (!contents.bytes) {
        return contents.missing ? Found{}
                                : Found{.obstacle = "is out of reach (" + contents.error + ")"};
    }
    if (!written_.empty() && *contents.bytes == written_) {
        return {.text = written_, .save = stored_};
    }
    ParsedSave parsed = parse_save(*contents.bytes);
    if (parsed.state != SaveState::damaged) {
        const bool newer = parsed.state == SaveState::newer;
        return {.text = std::move(*contents.bytes),
                .save = std::move(parsed.save),
                .obstacle =
                    newer ? "is from a newer version of the game and is left as it is" : ""};
    }
    const std::filesystem::path aside = unused_name_for_damage(folder_);
    std::error_code error;
    std::filesystem::rename(file, aside, error);
    if (error) {
        return {.obstacle = "is damaged and cannot be set aside"};
    }
    return {.set_aside = to_text(aside.filename())};
}

bool SaveFolder::cannot_save(const std::string& why) {
    if (!std::exchange(told_cannot_save_, true)) {
        notices_.push_back("Your save " + why +
                           ". You can play on, but new progress is not being kept.");
    }
    return false;
}

} // namespace chimp::files
