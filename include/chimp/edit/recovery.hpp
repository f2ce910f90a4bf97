#pragma once

#include "chimp/files/file_lock.hpp"
#include "chimp/files/level.hpp"

// Unsaved drafts, kept in a folder within the save folder. Each is a level file under a comment
// that says where it belongs, and is locked for as long as an editor has it open.

namespace chimp::edit {

/// The file that a draft came from, as it then was.
struct Origin {
    std::filesystem::path path;    ///< Empty for a level that has never been saved.
    std::uint64_t fingerprint = 0; ///< Of its bytes; 0 if there was no such file.

    friend bool operator==(const Origin&, const Origin&) = default;
};

struct KeptDraft {
    files::Level level;
    Origin origin;

    friend bool operator==(const KeptDraft&, const KeptDraft&) = default;
};

/// The drafts that no editor has open, the newest first.
std::vector<KeptDraft> left_drafts(const std::filesystem::path& folder);

/// One editor's own file in the folder of drafts.
class DraftSlot {
public:
    /// Takes over the newest draft that was left of this level file, or else an unused name.
    DraftSlot(const std::filesystem::path& folder, const std::filesystem::path& level_file);

    std::optional<KeptDraft> read() const;

    /// With nothing, it removes the file. Any thread may call it. Returns the error, if any.
    [[nodiscard]] std::optional<std::string> write(const std::optional<KeptDraft>& draft) const;

private:
    bool take(const std::filesystem::path& path);

    std::filesystem::path path_;
    std::optional<files::FileLock> lock_;
};

} // namespace chimp::edit
