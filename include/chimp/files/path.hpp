#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// Text is UTF-8 everywhere, but a path made from a plain string is not on Windows.

namespace chimp::files {

std::filesystem::path to_path(std::string_view text);
std::string to_text(const std::filesystem::path& path);

/// Its last part.
std::string name_of(const std::filesystem::path& path);

// Unlike the standard ones, these do not throw.
bool is_there(const std::filesystem::path& path);
bool is_folder(const std::filesystem::path& path);

// MinGW's std::filesystem takes \\server\share for a folder on the present drive. Use these, and
// never its absolute(), is_absolute() or lexically_normal().

/// From the root, with no "." or ".." in it.
std::filesystem::path full_path(const std::filesystem::path& path);

/// The same for a folder, with no separator at its end.
std::filesystem::path full_folder_path(const std::filesystem::path& folder);

/// True if the path does not depend on the working folder.
bool is_full(const std::filesystem::path& path);

/// The roots of the drives on Windows. Other systems have none.
std::vector<std::filesystem::path> drives();

/// A file name, without an extension, for a level of any name: "Round the corner!" gives
/// "round-the-corner". It is short, never empty, names no other folder and is allowed on every
/// platform. Two names give either the same one, or two that every file system tells apart.
std::string safe_file_name(std::string_view name);

/// That name with ".json".
std::filesystem::path json_file_name(std::string_view name);

/// The path of a file whose name Windows or macOS would take for this one, because it differs at
/// most in letter case and normal form. If there is none, the path itself.
std::filesystem::path as_on_disk(const std::filesystem::path& path);

/// The path itself if no such file has it, or else with -2, -3 and so on before its extension.
std::filesystem::path unused_path(const std::filesystem::path& wanted);

} // namespace chimp::files
