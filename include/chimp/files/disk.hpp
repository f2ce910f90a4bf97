#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

// Nothing here throws, and an error text leaves it to the caller to name the file. Throughout this
// module, disk errors and the errors in level and pack files are in English, and not translated.

namespace chimp::files {

struct FileContents {
    std::optional<std::string> bytes;
    std::string error;    ///< The reason why the file could not be read.
    bool missing = false; ///< True if the file does not exist.
};

/// Returns the error text for a file of more than `limit` bytes.
std::string too_big_message(std::size_t limit);

/// Returns the system's message for an error in lower case, so that it can end a sentence.
std::string error_text(std::error_code error);

/// Fails on a pipe, a device or a file of more than `limit` bytes, without reading the rest.
FileContents read_file(const std::filesystem::path& path, std::size_t limit);

/// These block until the other end is closed, so only the command line may use them.
FileContents read_pipe(const std::filesystem::path& path, std::size_t limit);
FileContents read_stream(std::istream& in, std::size_t limit);

/// Writes a new file, flushes it to the disk and renames it, so that after a crash the path holds
/// all of the old bytes or all of the new. It creates missing folders.
[[nodiscard]] std::error_code write_atomically(const std::filesystem::path& path,
                                               std::string_view bytes);

/// Calls write_atomically(), and returns any error as a text that starts with "cannot be written".
[[nodiscard]] std::optional<std::string> write_file(const std::filesystem::path& path,
                                                    std::string_view bytes);

using ByteSink = std::function<void(std::string_view)>;
using ByteSource = std::function<void(const ByteSink&)>;

/// This is for a file that is too big to hold. `source` gives its bytes to the sink, in pieces.
[[nodiscard]] std::optional<std::string> write_file(const std::filesystem::path& path,
                                                    const ByteSource& source);

/// Returns a random name for a temporary file. It is hidden and does not end in ".json", so a file
/// that a crash leaves behind is not read as a level.
std::filesystem::path temporary_name();

/// Removes the temporary files left in a folder and its direct subfolders. A file that was written
/// in the last minute stays, as another running copy of the game may be about to rename it.
void remove_leftovers(const std::filesystem::path& folder);

/// Replaces any file at `to`. On Windows it retries for a second, as a virus scanner may block it.
[[nodiscard]] std::error_code rename_file(const std::filesystem::path& from,
                                          const std::filesystem::path& to);

/// Returns the 64-bit FNV-1a hash of the bytes, which is the same in every build.
std::uint64_t fingerprint(std::string_view bytes);

/// A stamp changes when its file is saved. It is cheap enough to poll several times a second.
struct FileStamp {
    std::filesystem::file_time_type written;
    std::uintmax_t size = 0;

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// Returns nothing if there is no such file.
std::optional<FileStamp> stamp(const std::filesystem::path& path);

} // namespace chimp::files
