#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>

namespace chimp::files {

/// A lock between running copies of the game. The system releases it if the process
/// dies, so a crash never leaves anything locked.
class FileLock {
public:
    /// Any number of processes can hold a shared lock, unless one holds it as exclusive.
    enum class Kind : std::uint8_t { exclusive, shared };

    /// Creates the lock file, and waits up to `timeout` for another process to release it. Where
    /// locking is not supported, the caller goes ahead as if it held the lock.
    explicit FileLock(const std::filesystem::path& lock_file,
                      std::chrono::milliseconds timeout = {}, Kind kind = Kind::exclusive);
    ~FileLock();

    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    /// Returns true if another process still held the lock when the time ran out.
    bool timed_out() const { return timed_out_; }

private:
    std::intptr_t handle_;
    bool timed_out_ = false;
};

} // namespace chimp::files
