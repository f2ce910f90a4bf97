#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace chimp::files {

/// The file that a file manager's copied or dropped text names, such as
/// "file:///home/me/my%20level.json". Of a list it is the first. Nothing for any other text.
std::optional<std::filesystem::path> path_in_uri(std::string_view text);

/// The URI of a full path.
std::string uri_of(const std::filesystem::path& path);

} // namespace chimp::files
