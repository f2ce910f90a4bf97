#include "glyphs.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>

namespace chimp::sort {
namespace {

struct Span {
    char32_t first;
    char32_t last;
};

constexpr std::array ball_spans{
    Span{'0', '9'},         Span{'A', 'Z'}, Span{'a', 'z'}, Span{0x00C0, 0x02AF}, // accented Latin
    Span{0x0370, 0x05EA},   // Greek, Cyrillic, Armenian, Hebrew
    Span{0x0620, 0x1FFF},   // other alphabets
    Span{0x25A0, 0x2BFF},   // shapes and symbols
    Span{0x3041, 0xD7A3},   // kana, Han, Hangul
    Span{0x1F300, 0x1FAFF}, // emoji
};

constexpr std::u32string_view gap_codes = U"-_.\u2013\u2014";
constexpr std::u32string_view space_codes = U" \t\r\n\u00A0";
constexpr std::u32string_view divider_codes = U",;|/";
/// The byte order mark, the zero-width space and the selector of an emoji's coloured form.
constexpr std::u32string_view invisible_codes = U"\uFEFF\u200B\uFE0F";

bool is_among(std::u32string_view codes, char32_t code) {
    return codes.find(code) != std::u32string_view::npos;
}

Role role_of(char32_t code) {
    if (is_among(gap_codes, code)) {
        return Role::gap;
    }
    if (is_among(space_codes, code)) {
        return Role::space;
    }
    if (is_among(divider_codes, code)) {
        return Role::divider;
    }
    const auto has_it = [&](Span span) { return code >= span.first && code <= span.last; };
    return std::ranges::any_of(ball_spans, has_it) ? Role::ball : Role::stray;
}

struct Decoded {
    std::optional<char32_t> code; ///< Nothing if the bytes are not UTF-8.
    std::size_t bytes = 1;
};

Decoded decode_first(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
    if (bytes == 0) {
        return {lead};
    }
    if (bytes == 1 || bytes > 4 || bytes > text.size()) {
        return {};
    }
    char32_t code = lead & (0x7FU >> bytes);
    for (const char next : text.substr(1, bytes - 1)) {
        const auto byte = static_cast<unsigned char>(next);
        if (std::countl_one(byte) != 1) {
            return {};
        }
        code = code << 6 | (byte & 0x3FU);
    }
    constexpr std::array<char32_t, 3> least{0x80, 0x800, 0x10000};
    return code < least[bytes - 2] ? Decoded{} : Decoded{code, bytes};
}

std::string stray_name(std::optional<char32_t> code) {
    if (!code) {
        return "a byte that is not UTF-8";
    }
    if (*code > ' ' && *code <= '~') {
        return {'\'', static_cast<char>(*code), '\''};
    }
    std::string digits;
    for (char32_t rest = *code; rest != 0 || digits.size() < 4; rest >>= 4) {
        digits.insert(digits.begin(), "0123456789ABCDEF"[rest & 15U]);
    }
    return "the character U+" + digits;
}

} // namespace

std::vector<Glyph> glyphs(std::string_view text) {
    std::vector<Glyph> found;
    for (int column = 1; !text.empty(); ++column) {
        const Decoded next = decode_first(text);
        if (!next.code || !is_among(invisible_codes, *next.code)) {
            const Role role = next.code ? role_of(*next.code) : Role::stray;
            const std::string written(text.substr(0, next.bytes));
            found.push_back({role, role == Role::stray ? stray_name(next.code) : written, column});
        }
        text.remove_prefix(next.bytes);
    }
    return found;
}

} // namespace chimp::sort
