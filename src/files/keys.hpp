#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace chimp::files {

inline constexpr std::array<std::string_view, 8> level_keys{"board", "name",   "author", "tip",
                                                            "par",   "format", "dealt",  "$schema"};

/// The level key that an unknown one, in small letters, is a slip or another word for.
std::optional<std::string_view> intended_key(std::string_view key);

} // namespace chimp::files
