#pragma once

#include "chimp/files/save.hpp"

#include <filesystem>

// A copy of the game that finds the save locked leaves its changes in a file of their own. Such a
// file is never rewritten, so whoever holds the lock may merge it into the save and remove it.

namespace chimp::files {

struct PendingChange {
    std::filesystem::path file;
    Save before;
    Save after;
};

[[nodiscard]] std::error_code write_pending_change(const std::filesystem::path& folder, Save before,
                                                   Save after);

/// Returns the changes, oldest first. A file that cannot be read is skipped, and left in place.
std::vector<PendingChange> pending_changes(const std::filesystem::path& folder);

} // namespace chimp::files
