#pragma once

#include <string_view>

// Stepping through text that is known to be valid UTF-8.

namespace chimp::app {

/// Where the letter after the one at `at` starts.
constexpr std::size_t next_letter(std::string_view text, std::size_t at) {
    do {
        ++at;
    } while (at < text.size() && (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80U);
    return at;
}

constexpr char32_t code_at(std::string_view text, std::size_t at) {
    const std::size_t size = next_letter(text, at) - at;
    char32_t code = static_cast<unsigned char>(text[at]) & (size == 1 ? 0x7FU : 0x7FU >> size);
    for (const char byte : text.substr(at + 1, size - 1)) {
        code = code << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    return code;
}

} // namespace chimp::app
