#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Text is UTF-8 everywhere, but a path made from a plain string is not on Windows.

namespace chimp::files {

std::filesystem::path to_path(std::string_view text);
std::string to_text(const std::filesystem::path& path);

/// Its last part.
std::string name_of(const std::filesystem::path& path);

// Unlike the standard ones, these do not throw.
bool is_there(const std::filesystem::path& path);
bool is_folder(const std::filesystem::path& path);
std::filesystem::path full_path(const std::filesystem::path& path);

/// A file name, without an extension, for a level of any name: "Round the corner!" gives
/// "round-the-corner". It is short, never empty, names no other folder and is allowed on every
/// platform. Two names may give the same one.
std::string safe_file_name(std::string_view name);

/// That name with ".json".
std::filesystem::path json_file_name(std::string_view name);

/// The path itself if nothing has it, or else with -2, -3 and so on before its extension.
std::filesystem::path unused_path(const std::filesystem::path& wanted);

} // namespace chimp::files
