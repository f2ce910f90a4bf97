#pragma once

#include "json_value.hpp"
#include "problem_log.hpp"

#include <array>
#include <optional>
#include <span>
#include <string_view>

namespace chimp::files {

inline constexpr std::array<std::string_view, 8> level_keys{"board", "name",   "author", "tip",
                                                            "par",   "format", "dealt",  "$schema"};

/// The one of `words` that an unknown word, in small letters, is most likely a slip for.
std::optional<std::string_view> nearest_word(std::string_view word,
                                             std::span<const std::string_view> words);

void warn_of_unknown_key(const JsonValue& key, std::optional<std::string_view> meant,
                         ProblemLog& log);

/// The level key that an unknown one, in small letters, is a slip or another word for.
std::optional<std::string_view> intended_key(std::string_view key);

} // namespace chimp::files
