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

constexpr std::string_view last_good_file = "save.last-good.json";
constexpr std::string_view save_lock_file = "save.lock";

/// The wait covers a usual write by another copy of the game, but does not hold up saving a win.
constexpr std::chrono::milliseconds lock_timeout{50};

std::filesystem::path path_for_damaged_save(const std::filesystem::path& folder) {
    for (int number = 1;; ++number) {
        auto path = folder / fmt::format("save.damaged-{}.json", number);
        if (!is_there(path)) {
            return path;
        }
    }
}

std::string merge_pending(std::string text, const std::vector<PendingChange>& pending) {
    for (const PendingChange& change : pending) {
        text = amended_save(text, change.before, change.after);
    }
    return text;
}

/// Damage found during play loses nothing, because the save is then written again from memory.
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
    return not_saving_notice(i18n::message("Your save cannot be written: {}."), error_text(error));
}

} // namespace

std::string notice_text(const i18n::Translator& tr, const SaveNotice& notice) {
    return fmt::format("{} {}", tr(notice.problem, notice.detail),
                       tr(notice.consequence, notice.detail));
}

struct SaveFolder::LoadedSave {
    std::string text; ///< The file's text, or empty if there is no good save.
    Save save;
    /// The reason why the save must not be written, if any.
    std::optional<SaveNotice> write_blocker;
    std::string renamed_to; ///< The name that a damaged file was given.
    bool is_latest = false; ///< True if it came from save.json, not from the last good copy.
};

// Loading takes no lock, as each file is complete at every moment. The pending changes are read
// first, so that one which another copy is merging is seen either there or in the save.
Save SaveFolder::load() {
    remove_leftovers(folder_);
    const std::vector<PendingChange> pending = pending_changes(folder_);
    LoadedSave found = find_save(false);
    if (found.write_blocker) {
        report_failure(*found.write_blocker);
    } else if (!pending.empty()) {
        found.save = parse_save(merge_pending(found.text, pending)).save;
    }
    stored_ = std::move(found.save);
    return stored_;
}

std::optional<Save> SaveFolder::peek() const {
    const std::vector<PendingChange> pending = pending_changes(folder_);
    FileContents contents = read_file(folder_ / save_file, limit_);
    if (contents.missing) {
        contents = read_file(folder_ / last_good_file, limit_);
    }
    const std::string text =
        contents.missing ? amended_save("", {}, {}) : contents.bytes.value_or("");
    ParsedSave parsed = parse_save(text);
    if (parsed.state != SaveState::good) {
        return std::nullopt;
    }
    return pending.empty() ? std::move(parsed.save) : parse_save(merge_pending(text, pending)).save;
}

bool SaveFolder::store(const Save& save) {
    const FileLock lock(folder_ / save_lock_file, lock_timeout);
    if (!(lock.timed_out() ? write_pending(save) : write_merged(save))) {
        return false;
    }
    stored_ = save;
    failure_reported_ = false;
    return true;
}

bool SaveFolder::write_pending(const Save& save) {
    const std::error_code error = write_pending_change(folder_, stored_, save);
    return !error || report_failure(write_error_notice(error));
}

bool SaveFolder::write_merged(const Save& save) {
    const LoadedSave found = find_save(true);
    if (found.write_blocker) {
        return report_failure(*found.write_blocker);
    }
    const std::vector<PendingChange> pending = pending_changes(folder_);
    std::string text = amended_save(merge_pending(found.text, pending),
                                    found.is_latest ? stored_ : found.save, save);
    if (text.size() > limit_) {
        return report_failure(
            not_saving_notice(i18n::message("Your save is full: the limit is {} MiB."),
                              std::to_string(limit_ >> 20)));
    }
    // The last good copy gets the same text, so falling back on it loses nothing.
    for (const std::string_view file : {save_file, last_good_file}) {
        if (const std::error_code error = write_atomically(folder_ / file, text)) {
            return report_failure(write_error_notice(error));
        }
    }
    for (const PendingChange& change : pending) {
        std::error_code ignored; // A file that stays is merged again by the next write.
        std::filesystem::remove(change.file, ignored);
    }
    written_text_ = std::move(text);
    return true;
}

std::vector<SaveNotice> SaveFolder::take_notices() {
    return std::exchange(notices_, {});
}

SaveFolder::LoadedSave SaveFolder::find_save(bool in_play) {
    LoadedSave latest = read_save_file(folder_ / save_file);
    latest.is_latest = !latest.text.empty();
    if (latest.is_latest) {
        return latest;
    }
    LoadedSave copy = read_save_file(folder_ / last_good_file);
    if (latest.write_blocker) {
        copy.write_blocker = latest.write_blocker;
    }
    const std::string& kept_as = latest.renamed_to.empty() ? copy.renamed_to : latest.renamed_to;
    if (!kept_as.empty()) {
        notices_.push_back({damage_message(in_play, !copy.text.empty()),
                            i18n::message("The damaged file is kept as {}."), kept_as});
    }
    return copy;
}

SaveFolder::LoadedSave SaveFolder::read_save_file(const std::filesystem::path& file) const {
    FileContents contents = read_file(file, limit_);
    if (contents.missing) {
        return {};
    }
    if (!contents.bytes) {
        return {.write_blocker = not_saving_notice(i18n::message("Your save is out of reach ({})."),
                                                   contents.error)};
    }
    if (!written_text_.empty() && *contents.bytes == written_text_) {
        return {.text = written_text_, .save = stored_};
    }
    ParsedSave parsed = parse_save(*contents.bytes);
    LoadedSave found{.text = std::move(*contents.bytes), .save = std::move(parsed.save)};
    if (parsed.state == SaveState::newer) {
        found.write_blocker = not_saving_notice(
            i18n::message("Your save is from a newer version of the game and is left as it is."));
    }
    if (parsed.state != SaveState::damaged) {
        return found;
    }
    const std::filesystem::path new_path = path_for_damaged_save(folder_);
    if (rename_file(file, new_path)) {
        return {.write_blocker = not_saving_notice(
                    i18n::message("Your save is damaged and cannot be set aside."))};
    }
    return {.renamed_to = name_of(new_path)};
}

bool SaveFolder::report_failure(const SaveNotice& notice) {
    if (!std::exchange(failure_reported_, true)) {
        notices_.push_back(notice);
    }
    return false;
}

} // namespace chimp::files
