#pragma once

#include "chimp/files/level.hpp"

// Unsaved drafts, kept in a folder of their own: one for each file, and one for a level that has
// no file yet. Each is a level file under a comment that says where it belongs.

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
};

std::uint64_t fingerprint(std::string_view bytes);

/// Returns the error, if any.
[[nodiscard]] std::optional<std::string> keep_draft(const std::filesystem::path& folder,
                                                    const KeptDraft& draft);

void forget_draft(const std::filesystem::path& folder, const std::filesystem::path& file);
std::optional<KeptDraft> kept_draft(const std::filesystem::path& folder,
                                    const std::filesystem::path& file);
std::optional<KeptDraft> newest_draft(const std::filesystem::path& folder);

} // namespace chimp::edit
