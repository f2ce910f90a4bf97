#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace chimp::files {

/// A percent sign without two hexadecimal digits stays as it is, and so does %00.
std::string percent_decoded(std::string_view text);

/// Returns the path in a file manager's copied or dropped text, such as "file:///my%20level.json".
/// It takes the first URI of a list, and returns nothing for any other text.
std::optional<std::filesystem::path> path_in_uri(std::string_view text);

/// Returns the file: URI of an absolute path.
std::string uri_of(const std::filesystem::path& path);

} // namespace chimp::files
