#pragma once

#include "chimp/files/save.hpp"

#include <filesystem>

// A copy of the game that finds the save locked leaves its changes in a file of their own. Such a
// file is never rewritten, so whoever has the lock may fold it into the save and remove it.

namespace chimp::files {

struct PendingChange {
    std::filesystem::path file;
    Save before;
    Save after;
};

/// Returns the error, if any.
[[nodiscard]] std::error_code write_pending_change(const std::filesystem::path& folder, Save before,
                                                   Save after);

/// The oldest first. One that cannot be read is passed over, and left where it is.
std::vector<PendingChange> pending_changes(const std::filesystem::path& folder);

} // namespace chimp::files
