#include "chimp/files/file_lock.hpp"

#include "chimp/files/path.hpp"
#include "host.hpp"

namespace chimp::files {

/// Another tab cannot let go while this one is busy, so waiting would be of no use.
FileLock::FileLock(const std::filesystem::path& lock_file, std::chrono::milliseconds /*timeout*/,
                   Kind kind)
    : handle_(web::library()["locks"].call<int>("take", to_text(lock_file), kind == Kind::shared)),
      timed_out_(handle_ == 0) {}

FileLock::~FileLock() {
    web::library()["locks"].call<void>("release", handle_);
}

} // namespace chimp::files
