#include "chimp/files/file_lock.hpp"

#include <thread>

#ifdef _WIN32
#include <windows.h>
#else
#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace chimp::files {
namespace {

constexpr std::intptr_t no_lock_file = -1;
constexpr std::chrono::milliseconds lock_poll_interval{1};

#ifdef _WIN32

std::intptr_t open_lock_file(const std::filesystem::path& file) {
    return reinterpret_cast<std::intptr_t>(
        CreateFileW(file.c_str(), GENERIC_READ | GENERIC_WRITE,
                    FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_ALWAYS,
                    FILE_ATTRIBUTE_NORMAL, nullptr));
}

/// Returns false only if it is worth trying again. The same goes for the POSIX version.
bool try_to_lock(std::intptr_t handle, FileLock::Kind kind) {
    const DWORD flag = kind == FileLock::Kind::shared ? 0 : LOCKFILE_EXCLUSIVE_LOCK;
    OVERLAPPED start{};
    return LockFileEx(reinterpret_cast<HANDLE>(handle), flag | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                      &start) != 0 ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

void close_lock_file(std::intptr_t handle) {
    // Windows can be slow to release a lock when its file is closed, so it is unlocked first.
    UnlockFile(reinterpret_cast<HANDLE>(handle), 0, 0, 1, 0);
    CloseHandle(reinterpret_cast<HANDLE>(handle));
}

#else

std::intptr_t open_lock_file(const std::filesystem::path& file) {
    return ::open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
}

bool try_to_lock(std::intptr_t handle, FileLock::Kind kind) {
    const int flag = kind == FileLock::Kind::shared ? LOCK_SH : LOCK_EX;
    return ::flock(static_cast<int>(handle), flag | LOCK_NB) == 0 ||
           (errno != EWOULDBLOCK && errno != EINTR);
}

void close_lock_file(std::intptr_t handle) {
    ::close(static_cast<int>(handle));
}

#endif

} // namespace

FileLock::FileLock(const std::filesystem::path& lock_file, std::chrono::milliseconds timeout,
                   Kind kind) {
    std::error_code reported_by_the_next_write;
    std::filesystem::create_directories(lock_file.parent_path(), reported_by_the_next_write);
    handle_ = open_lock_file(lock_file);
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    while (handle_ != no_lock_file && !timed_out_ && !try_to_lock(handle_, kind)) {
        std::this_thread::sleep_for(lock_poll_interval);
        timed_out_ = std::chrono::steady_clock::now() > deadline;
    }
}

FileLock::~FileLock() {
    if (handle_ != no_lock_file) {
        close_lock_file(handle_);
    }
}

} // namespace chimp::files
