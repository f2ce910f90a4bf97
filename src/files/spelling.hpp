#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace chimp::files {

/// Returns the one of `words` that a lower-case word is most likely a misspelling of, if any.
std::optional<std::string_view> nearest_word(std::string_view word,
                                             std::span<const std::string_view> words);

/// Words the warning about an unknown key. `meant` is the known key to suggest, if there is one.
std::string unknown_key_message(std::string_view key, std::optional<std::string_view> meant);

} // namespace chimp::files
