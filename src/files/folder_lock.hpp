#pragma once

#include <cstdint>
#include <filesystem>

namespace chimp::files {

/// Keeps other running copies out of a folder while it lives. The system lets go of it if the
/// process dies, so a kill never leaves the folder locked.
class FolderLock {
public:
    /// Waits a few seconds at most. A folder that cannot be locked at all counts as free.
    explicit FolderLock(const std::filesystem::path& lock_file);
    ~FolderLock();

    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    /// True if another copy would not let go.
    bool timed_out() const { return timed_out_; }

private:
    std::intptr_t handle_;
    bool timed_out_ = false;
};

} // namespace chimp::files
