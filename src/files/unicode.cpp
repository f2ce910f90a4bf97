#include "chimp/files/unicode.hpp"

#include "chimp/files/text.hpp"

#include <array>
#include <bit>
#include <optional>

namespace chimp::files {
namespace {

constexpr char32_t replacement = 0xFFFD;
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

constexpr bool is_surrogate(char32_t code) {
    return code >= 0xD800 && code <= 0xDFFF;
}

char32_t from_windows_1252(unsigned char byte) {
    // Only these 32 differ from the code points of the same number.
    constexpr std::u16string_view from_0x80 =
        u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    static_assert(from_0x80.size() == 32);
    return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80U] : byte;
}

std::optional<Character> multibyte(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto size = static_cast<std::size_t>(std::countl_one(lead));
    if (size < 2 || size > 4 || size > text.size()) {
        return std::nullopt;
    }
    char32_t code = lead & (0x7FU >> size);
    for (const char next : text.substr(1, size - 1)) {
        const auto byte = static_cast<unsigned char>(next);
        if (std::countl_one(byte) != 1) {
            return std::nullopt;
        }
        code = code << 6U | (byte & 0x3FU);
    }
    constexpr std::array<char32_t, 3> least{0x80, 0x800, 0x10000};
    if (code < least[size - 2] || code > 0x10FFFF || is_surrogate(code)) {
        return std::nullopt;
    }
    return Character{code, size};
}

std::string from_utf16(std::string_view bytes, std::endian order) {
    const std::size_t high = order == std::endian::big ? 0 : 1;
    const auto unit = [&](std::size_t at) -> char32_t {
        return static_cast<unsigned char>(bytes[at + high]) * 256U +
               static_cast<unsigned char>(bytes[at + 1 - high]);
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if (code >> 10U == 0x36 && at + 3 < bytes.size() && unit(at + 2) >> 10U == 0x37) {
            at += 2;
            code = 0x10000 + ((code & 0x3FFU) << 10U) + (unit(at) & 0x3FFU);
        }
        append(text, is_surrogate(code) ? replacement : code);
    }
    return text;
}

/// With no byte order mark, UTF-16 shows by the zero byte in its first character, which is ASCII.
std::optional<std::endian> utf16_order(std::string_view bytes) {
    if (bytes.size() < 2) {
        return std::nullopt;
    }
    if (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0)) {
        return std::endian::little;
    }
    if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0)) {
        return std::endian::big;
    }
    return std::nullopt;
}

/// Windows-1252 can look like UTF-8 by chance, as ß“ does, so the whole text has a vote.
bool is_mostly_utf8(std::string_view bytes) {
    std::ptrdiff_t votes = 0;
    while (!bytes.empty()) {
        const auto [code, size] = first_character(bytes);
        votes += size > 1 ? 1 : code >= 0x80 ? -1 : 0;
        bytes.remove_prefix(size);
    }
    return votes > 0;
}

std::string from_narrow(std::string_view bytes) {
    const bool utf8 = bytes.starts_with(byte_order_mark) || is_mostly_utf8(bytes);
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        const Character character = first_character(utf8 ? bytes : bytes.substr(0, 1));
        append(text, character.code);
        bytes.remove_prefix(character.size);
    }
    return text;
}

} // namespace

Character first_character(std::string_view text) {
    return multibyte(text).value_or(
        Character{from_windows_1252(static_cast<unsigned char>(text.front()))});
}

void append(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    unsigned more = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>((0xFF80U >> more & 0xFFU) | code >> (6 * more));
    while (more-- > 0) {
        text += static_cast<char>(0x80U | (code >> (6 * more) & 0x3FU));
    }
}

bool is_blank(char32_t code) {
    constexpr std::u32string_view singles =
        U" \u0085\u00A0\u00AD\u1680\u2028\u2029\u202F\u205F\u2060\u3000\uFEFF";
    return (code >= '\t' && code <= '\r') || (code >= 0x2000 && code <= 0x200F) ||
           singles.find(code) != std::u32string_view::npos;
}

bool is_curly_quote(char32_t code) {
    return (code >= U'‘' && code <= U'‟') || code == U'«' || code == U'»';
}

std::string to_utf8(std::string_view bytes) {
    const std::optional<std::endian> order = utf16_order(bytes);
    std::string text = order ? from_utf16(bytes, *order) : from_narrow(bytes);
    if (text.starts_with(byte_order_mark)) {
        text.erase(0, byte_order_mark.size());
    }
    return text;
}

} // namespace chimp::files
