#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// The game's text is UTF-8, but on Windows std::filesystem assumes another encoding for a string,
// so always convert with to_path() and to_text().

namespace chimp::files {

std::filesystem::path to_path(std::string_view text);
std::string to_text(const std::filesystem::path& path);

/// Returns the last component of the path as UTF-8.
std::string name_of(const std::filesystem::path& path);

// Unlike their std::filesystem counterparts, these do not throw.
bool is_there(const std::filesystem::path& path);
bool is_folder(const std::filesystem::path& path);

// MinGW's std::filesystem mistakes \\server\share for a folder on the current drive. Use these
// functions, and never its absolute(), is_absolute() or lexically_normal().

/// Returns the absolute path, with no "." or ".." in it.
std::filesystem::path full_path(const std::filesystem::path& path);

/// Returns the absolute path of a folder, with no separator at its end.
std::filesystem::path full_folder_path(const std::filesystem::path& folder);

bool is_absolute_path(const std::filesystem::path& path);

/// Lists the roots of the drives on Windows. Other systems have none.
std::vector<std::filesystem::path> drives();

/// Turns any level name into a file name without an extension: "Round the corner!" gives
/// "round-the-corner". It is short, never empty, names no other folder and is allowed on every
/// platform. Two names give either the same result, or two that every file system tells apart.
std::string safe_file_name(std::string_view name);

/// Returns safe_file_name() with ".json" added.
std::filesystem::path json_file_name(std::string_view name);

/// Returns the existing file whose name differs from this one at most in letter case and Unicode
/// normal form, which Windows or macOS would treat as the same. If there is none, returns `path`.
std::filesystem::path as_on_disk(const std::filesystem::path& path);

/// Adds -2, -3 and so on before the extension, if need be, until no file has a matching name.
std::filesystem::path unused_path(const std::filesystem::path& wanted);

} // namespace chimp::files
