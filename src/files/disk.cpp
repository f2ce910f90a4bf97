#include "chimp/files/disk.hpp"

#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <memory>
#include <random>
#include <thread>
#include <vector>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace chimp::files {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

#ifdef _WIN32
constexpr int rename_retries = 20;

File create_file(const fs::path& path) {
    return File(_wfopen(path.c_str(), L"wb"));
}

bool sync_to_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

/// Windows needs no flush here, because NTFS records a rename in its journal.
void sync_folder(const fs::path& /*folder*/) {}
#else
constexpr int rename_retries = 0;

File create_file(const fs::path& path) {
    return File(std::fopen(path.c_str(), "wbx"));
}

bool sync_to_disk(int handle) {
#ifdef F_FULLFSYNC // On macOS, fsync leaves the bytes in the drive's own cache.
    if (fcntl(handle, F_FULLFSYNC) != -1) {
        return true;
    }
#endif
    // Some network file systems do not support fsync, which is not an error.
    return fsync(handle) == 0 || errno == EINVAL || errno == ENOTSUP;
}

bool sync_to_disk(std::FILE* file) {
    return sync_to_disk(fileno(file));
}

void sync_folder(const fs::path& folder) {
    if (const int handle = open(folder.c_str(), O_RDONLY | O_CLOEXEC); handle >= 0) {
        sync_to_disk(handle);
        close(handle);
    }
}
#endif

#ifdef __MINGW32__
/// MinGW's last_write_time() gives whole seconds, and so would miss a second save within one.
std::optional<fs::file_time_type> write_time(const fs::path& path) {
    WIN32_FILE_ATTRIBUTE_DATA data{};
    if (!GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &data)) {
        return std::nullopt;
    }
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
    constexpr std::chrono::sys_days windows_epoch = std::chrono::year(1601) / 1 / 1;
    const Ticks ticks(std::int64_t{data.ftLastWriteTime.dwHighDateTime} << 32 |
                      data.ftLastWriteTime.dwLowDateTime);
    return std::chrono::file_clock::from_sys(windows_epoch + ticks);
}
#else
std::optional<fs::file_time_type> write_time(const fs::path& path) {
    std::error_code error;
    const fs::file_time_type time = fs::last_write_time(path, error);
    return error ? std::nullopt : std::optional(time);
}
#endif

std::error_code last_error() {
    return {errno == 0 ? EIO : errno, std::generic_category()};
}

std::string read_error_text() {
    return fmt::format("cannot be read: {}", error_text(last_error()));
}

ByteSource source_of(std::string_view bytes) {
    return [bytes](const ByteSink& sink) { sink(bytes); };
}

std::error_code write_and_sync(const fs::path& path, const ByteSource& source) {
    const File file = create_file(path);
    if (!file) {
        return last_error();
    }
    std::error_code error;
    source([&](std::string_view bytes) {
        if (!error && !bytes.empty() &&
            std::fwrite(bytes.data(), bytes.size(), 1, file.get()) != 1) {
            error = last_error();
        }
    });
    return error || (std::fflush(file.get()) == 0 && sync_to_disk(file.get())) ? error
                                                                               : last_error();
}

std::error_code replace_by_rename(const fs::path& target, const ByteSource& source) {
    const fs::path temporary = target.parent_path() / temporary_name();
    std::error_code ignored;
    const fs::file_status old = fs::status(target, ignored);
    // A rename would replace even a read-only file, a pipe or a device.
    const bool read_only = (old.permissions() & fs::perms::owner_write) == fs::perms::none;
    if (fs::is_other(old) || (fs::exists(old) && read_only)) {
        return std::make_error_code(std::errc::permission_denied);
    }
    std::error_code error = write_and_sync(temporary, source);
    if (!error) {
        if (fs::is_regular_file(old)) {
            fs::permissions(temporary, old.permissions(), ignored);
        }
        error = rename_file(temporary, target);
    }
    if (error) {
        fs::remove(temporary, ignored);
    } else {
        sync_folder(target.parent_path());
    }
    return error;
}

std::error_code write_from(const fs::path& path, const ByteSource& source) {
    std::error_code error;
    fs::path target = path.has_parent_path() ? path : "." / path;
    // A symbolic link is kept, and the file that it points to is replaced.
    if (std::error_code ignored; fs::is_symlink(target, ignored)) {
        target = fs::weakly_canonical(target, error);
    }
    if (!error) {
        fs::create_directories(target.parent_path(), error);
    }
    return error ? error : replace_by_rename(target, source);
}

constexpr std::u8string_view temporary_prefix = u8".chimp-";
constexpr std::u8string_view temporary_suffix = u8".tmp";

bool is_stale_temporary(const fs::path& path) {
    const std::u8string name = path.filename().u8string();
    if (!name.starts_with(temporary_prefix) || !name.ends_with(temporary_suffix)) {
        return false;
    }
    const std::optional<fs::file_time_type> written = write_time(path);
    const auto now = fs::file_time_type::clock::now();
    return written && *written < now - std::chrono::minutes(1);
}

} // namespace

std::string too_big_message(std::size_t limit) {
    constexpr std::size_t mebibyte = std::size_t{1} << 20;
    return limit % mebibyte == 0
               ? fmt::format("the file is too big: the limit is {} MiB", limit / mebibyte)
               : fmt::format("the file is too big: the limit is {}", counted(limit, "byte"));
}

std::string error_text(std::error_code error) {
    return lower_case(printable(error.message()));
}

FileContents read_file(const fs::path& path, std::size_t limit) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (status.type() == fs::file_type::not_found) {
        return {.error = "there is no such file", .missing = true};
    }
    if (fs::is_directory(status)) {
        return {.error = "this is a folder, and a file is needed"};
    }
    if (fs::is_other(status)) {
        return {.error = "this is a pipe or a device, and a file is needed"};
    }
    return read_pipe(path, limit);
}

FileContents read_pipe(const fs::path& path, std::size_t limit) {
    std::ifstream in(path, std::ios::binary);
    return in ? read_stream(in, limit) : FileContents{.error = read_error_text()};
}

FileContents read_stream(std::istream& in, std::size_t limit) {
    std::string bytes;
    std::array<char, 4096> block{};
    while (in && bytes.size() <= limit) {
        in.read(block.data(), block.size());
        bytes.append(block.data(), static_cast<std::size_t>(in.gcount()));
    }
    if (in.bad()) {
        return {.error = read_error_text()};
    }
    if (bytes.size() > limit) {
        return {.error = too_big_message(limit)};
    }
    return {.bytes = std::move(bytes)};
}

std::error_code write_atomically(const fs::path& path, std::string_view bytes) {
    return write_from(path, source_of(bytes));
}

std::optional<std::string> write_file(const fs::path& path, std::string_view bytes) {
    return write_file(path, source_of(bytes));
}

std::optional<std::string> write_file(const fs::path& path, const ByteSource& source) {
    const std::error_code error = write_from(path, source);
    return error ? std::optional(fmt::format("cannot be written: {}", error_text(error)))
                 : std::nullopt;
}

fs::path temporary_name() {
    fs::path name(temporary_prefix);
    name += std::to_string(std::random_device()());
    name += temporary_suffix;
    return name;
}

void remove_leftovers(const fs::path& folder) {
    constexpr auto options = fs::directory_options::skip_permission_denied;
    std::vector<fs::path> found;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, options, error), end;
         !error && entry != end; entry.increment(error)) {
        if (entry.depth() > 0) {
            entry.disable_recursion_pending();
        }
        if (is_stale_temporary(entry->path())) {
            found.push_back(entry->path());
        }
    }
    for (const fs::path& path : found) {
        fs::remove_all(path, error);
    }
}

std::error_code rename_file(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    for (int retries = rename_retries; error && retries > 0; --retries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
        fs::rename(from, to, error);
    }
    return error;
}

std::uint64_t fingerprint(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
    return hash;
}

std::optional<FileStamp> stamp(const fs::path& path) {
    const std::optional<fs::file_time_type> written = write_time(path);
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    return written && !error ? std::optional(FileStamp{*written, size}) : std::nullopt;
}

} // namespace chimp::files
