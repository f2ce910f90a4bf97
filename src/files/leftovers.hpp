#pragma once

#include <filesystem>

// A safe write makes a new file and renames it, so a kill between the two leaves that file behind.

namespace chimp::files {

/// A name for the new file. It is hidden and is no ".json", so a leftover joins no pack.
std::filesystem::path temporary_name();

/// Removes the leftovers in a folder and in the folders directly within it. A file that was
/// written in the last minute stays, as another running copy may be about to rename it.
void remove_leftovers(const std::filesystem::path& folder);

} // namespace chimp::files
