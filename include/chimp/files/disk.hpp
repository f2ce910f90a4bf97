#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

// Nothing here throws. An error is in a player's words and leaves naming the file to the caller.

namespace chimp::files {

struct Contents {
    std::optional<std::string> bytes;
    std::string error;    ///< Why there are no bytes.
    bool missing = false; ///< There is no such file.
};

/// The error for a file of more than `limit` bytes.
std::string too_big(std::size_t limit);

/// What the system calls an error, fit for the end of a sentence.
std::string in_words(std::error_code error);

/// Refuses more than `limit` bytes, without reading the rest. Refuses a pipe or a device too.
Contents read_file(const std::filesystem::path& path, std::size_t limit);

/// These may wait for ever for a writer, so they are not for a program with a window.
Contents read_pipe(const std::filesystem::path& path, std::size_t limit);
Contents read_stream(std::istream& in, std::size_t limit);

/// Writes a new file, flushes it to the disk and renames it, so that after a crash the path holds
/// all of the old bytes or all of the new. It creates missing folders.
[[nodiscard]] std::error_code write_atomically(const std::filesystem::path& path,
                                               std::string_view bytes);

/// Does the same, and returns any error as a text that starts with "cannot be written".
[[nodiscard]] std::optional<std::string> write_file(const std::filesystem::path& path,
                                                    std::string_view bytes);

/// A name for that new file. It is hidden and is no ".json", so one that a kill leaves behind joins
/// no pack.
std::filesystem::path temporary_name();

/// Removes such leftovers in a folder and in the folders directly within it. A file that was
/// written in the last minute stays, as another running copy may be about to rename it.
void remove_leftovers(const std::filesystem::path& folder);

/// Replaces `to`. On Windows it waits up to a second for a virus scanner to close either file.
[[nodiscard]] std::error_code rename_file(const std::filesystem::path& from,
                                          const std::filesystem::path& to);

/// A short hash of some bytes, which is the same in every build.
std::uint64_t fingerprint(std::string_view bytes);

/// Differs once a file has been saved again. Cheap enough to take several times a second.
struct Stamp {
    std::filesystem::file_time_type written;
    std::uintmax_t size = 0;

    friend bool operator==(const Stamp&, const Stamp&) = default;
};

/// Nothing if there is no such file.
std::optional<Stamp> stamp(const std::filesystem::path& path);

} // namespace chimp::files
