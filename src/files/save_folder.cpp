#include "chimp/files/save_folder.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/file_lock.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/save_text.hpp"
#include "pending.hpp"

#include <fmt/format.h>

#include <utility>

namespace chimp::files {
namespace {

constexpr std::string_view save_file = "save.json";
constexpr std::string_view last_good_file = "save.last-good.json";
constexpr std::string_view save_lock_file = "save.lock";

/// Long enough for another copy's usual write, and too short to hold up a win.
constexpr std::chrono::milliseconds lock_patience{50};

std::filesystem::path unused_name_for_damage(const std::filesystem::path& folder) {
    for (int number = 1;; ++number) {
        auto path = folder / fmt::format("save.damaged-{}.json", number);
        if (!is_there(path)) {
            return path;
        }
    }
}

std::string folded_in(std::string text, const std::vector<PendingChange>& pending) {
    for (const PendingChange& change : pending) {
        text = amended_save(text, change.before, change.after);
    }
    return text;
}

/// During play nothing is lost, because the whole save is about to be written again from memory.
i18n::Message damage_message(bool in_play, bool has_copy) {
    if (in_play) {
        return i18n::message(
            "Your save was damaged, so it is written again from this game’s progress.");
    }
    return has_copy ? i18n::message("Your save was damaged, so its last good copy is in use.")
                    : i18n::message("Your save was damaged, so it starts afresh.");
}

SaveNotice not_saving_notice(i18n::Message problem, std::string detail = {}) {
    return {problem, i18n::message("You can play on, but new progress is not being kept."),
            std::move(detail)};
}

SaveNotice write_error_notice(std::error_code error) {
    return not_saving_notice(i18n::message("Your save cannot be written: {}."), in_words(error));
}

} // namespace

std::string notice_text(const i18n::Translator& tr, const SaveNotice& notice) {
    return fmt::format("{} {}", tr(notice.problem, notice.detail),
                       tr(notice.consequence, notice.detail));
}

struct SaveFolder::Found {
    std::string text; ///< Empty if there is no good save.
    Save save;
    std::optional<SaveNotice> obstacle; ///< The reason why the save must not be written, if any.
    std::string set_aside;              ///< The new name of a damaged file.
    bool is_latest = false;             ///< False for the last good copy, or if there is no save.
};

// It takes no lock, as each file is whole at every moment. The pending changes are read first, so
// that one which another copy is folding in is seen in one place or the other.
Save SaveFolder::load() {
    remove_leftovers(folder_);
    const std::vector<PendingChange> pending = pending_changes(folder_);
    Found found = find_save(false);
    if (found.obstacle) {
        cannot_save(*found.obstacle);
    } else if (!pending.empty()) {
        found.save = parse_save(folded_in(found.text, pending)).save;
    }
    stored_ = std::move(found.save);
    return stored_;
}

bool SaveFolder::store(const Save& save) {
    const FileLock lock(folder_ / save_lock_file, lock_patience);
    if (!(lock.timed_out() ? write_pending(save) : write_whole(save))) {
        return false;
    }
    stored_ = save;
    told_cannot_save_ = false;
    return true;
}

bool SaveFolder::write_pending(const Save& save) {
    const std::error_code error = write_pending_change(folder_, stored_, save);
    return !error || cannot_save(write_error_notice(error));
}

bool SaveFolder::write_whole(const Save& save) {
    const Found found = find_save(true);
    if (found.obstacle) {
        return cannot_save(*found.obstacle);
    }
    const std::vector<PendingChange> pending = pending_changes(folder_);
    std::string text =
        amended_save(folded_in(found.text, pending), found.is_latest ? stored_ : found.save, save);
    if (text.size() > limit_) {
        return cannot_save(
            not_saving_notice(i18n::message("Your save is full: the limit is {} MiB."),
                              std::to_string(limit_ >> 20)));
    }
    // The copy is as new as the save, so falling back on it loses nothing.
    for (const std::string_view file : {save_file, last_good_file}) {
        if (const std::error_code error = write_atomically(folder_ / file, text)) {
            return cannot_save(write_error_notice(error));
        }
    }
    for (const PendingChange& change : pending) {
        std::error_code folded_in_again;
        std::filesystem::remove(change.file, folded_in_again);
    }
    written_ = std::move(text);
    return true;
}

std::vector<SaveNotice> SaveFolder::take_notices() {
    return std::exchange(notices_, {});
}

SaveFolder::Found SaveFolder::find_save(bool in_play) {
    Found latest = examine(folder_ / save_file);
    latest.is_latest = !latest.text.empty();
    if (latest.is_latest) {
        return latest;
    }
    Found copy = examine(folder_ / last_good_file);
    if (latest.obstacle) {
        copy.obstacle = latest.obstacle;
    }
    const std::string& kept_as = latest.set_aside.empty() ? copy.set_aside : latest.set_aside;
    if (!kept_as.empty()) {
        notices_.push_back({damage_message(in_play, !copy.text.empty()),
                            i18n::message("The damaged file is kept as {}."), kept_as});
    }
    return copy;
}

SaveFolder::Found SaveFolder::examine(const std::filesystem::path& file) const {
    Contents contents = read_file(file, limit_);
    if (contents.missing) {
        return {};
    }
    if (!contents.bytes) {
        return {.obstacle = not_saving_notice(i18n::message("Your save is out of reach ({})."),
                                              contents.error)};
    }
    if (!written_.empty() && *contents.bytes == written_) {
        return {.text = written_, .save = stored_};
    }
    ParsedSave parsed = parse_save(*contents.bytes);
    Found found{.text = std::move(*contents.bytes), .save = std::move(parsed.save)};
    if (parsed.state == SaveState::newer) {
        found.obstacle = not_saving_notice(
            i18n::message("Your save is from a newer version of the game and is left as it is."));
    }
    if (parsed.state != SaveState::damaged) {
        return found;
    }
    const std::filesystem::path aside = unused_name_for_damage(folder_);
    if (rename_file(file, aside)) {
        return {.obstacle = not_saving_notice(
                    i18n::message("Your save is damaged and cannot be set aside."))};
    }
    return {.set_aside = name_of(aside)};
}

bool SaveFolder::cannot_save(const SaveNotice& notice) {
    if (!std::exchange(told_cannot_save_, true)) {
        notices_.push_back(notice);
    }
    return false;
}

} // namespace chimp::files
