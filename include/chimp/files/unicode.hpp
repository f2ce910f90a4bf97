#pragma once

#include <string>
#include <string_view>

namespace chimp::files {

struct Character {
    char32_t code = 0;
    std::size_t size = 1; ///< How many bytes it took.
};

/// The text must not be empty. A byte that starts no valid UTF-8 is taken for Windows-1252.
Character first_character(std::string_view text);

void append(std::string& text, char32_t code);

/// Any white space, and the characters of no width that come along when text is copied.
bool is_blank(char32_t code);

bool is_curly_quote(char32_t code);

constexpr bool is_digit(char32_t code) {
    return code >= '0' && code <= '9';
}

} // namespace chimp::files
