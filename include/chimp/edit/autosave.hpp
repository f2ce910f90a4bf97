#pragma once

#include "chimp/files/file_lock.hpp"
#include "chimp/files/level.hpp"

// Unsaved drafts are autosaved in a folder within the save folder. Each is a level file whose first
// line is a comment naming its origin, and is locked for as long as an editor has it open.

namespace chimp::edit {

/// The file that a draft came from, as it was when last read or saved.
struct DraftOrigin {
    std::filesystem::path path;    ///< An empty path if the level has never been saved.
    std::uint64_t fingerprint = 0; ///< A hash of the file's bytes, or 0 if there was no file.

    friend bool operator==(const DraftOrigin&, const DraftOrigin&) = default;
};

struct AutosavedDraft {
    files::Level level;
    DraftOrigin origin;

    friend bool operator==(const AutosavedDraft&, const AutosavedDraft&) = default;
};

/// Returns the autosaved drafts that no editor has open, the newest first.
std::vector<AutosavedDraft> recoverable_drafts(const std::filesystem::path& folder);

/// The file to which one editor autosaves. This object holds the lock on it.
class AutosaveFile {
public:
    /// Takes over the newest unlocked autosave of this level file, or else an unused name.
    AutosaveFile(const std::filesystem::path& folder, const std::filesystem::path& level_file);

    std::optional<AutosavedDraft> read() const;

    /// Returns the error, if any. With no draft it removes the file. Any thread may call this.
    [[nodiscard]] std::optional<std::string>
    write(const std::optional<AutosavedDraft>& draft) const;

private:
    bool try_lock(const std::filesystem::path& path);

    std::filesystem::path path_;
    std::optional<files::FileLock> lock_;
};

} // namespace chimp::edit
