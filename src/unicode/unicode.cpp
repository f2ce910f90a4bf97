#include "chimp/unicode/unicode.hpp"

#include <utf8.h>
#include <utf8proc.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <new>

namespace chimp::unicode {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr std::string_view little_endian_mark = "\xFF\xFE";
constexpr std::string_view big_endian_mark = "\xFE\xFF";

DecodedText decode_utf8(std::string_view bytes) {
    const auto invalid = utf8::find_invalid(bytes.begin(), bytes.end());
    return {{bytes.begin(), invalid}, invalid == bytes.end()};
}

DecodedText decode_utf16(std::string_view bytes, std::endian order) {
    const std::size_t high = order == std::endian::big ? 0 : 1;
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        units += static_cast<char16_t>(static_cast<unsigned char>(bytes[at + high]) * 256U +
                                       static_cast<unsigned char>(bytes[at + 1 - high]));
    }
    DecodedText decoded{.is_whole = bytes.size() % 2 == 0};
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(decoded.text));
    } catch (const utf8::exception&) {
        decoded.is_whole = false;
    }
    return decoded;
}

std::string made_valid(std::string_view text) {
    std::string valid;
    utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
    return valid;
}

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

std::string mapped(std::string_view text, int options) {
    const std::string valid = made_valid(text);
    utf8proc_uint8_t* result = nullptr;
    const utf8proc_ssize_t size = utf8proc_map(bytes_of(valid), std::ssize(valid), &result,
                                               static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<void, void (*)(void*)> owner(result, std::free);
    if (size < 0) {
        // The text is valid, so utf8proc can only have run out of memory.
        throw std::bad_alloc();
    }
    return {result, result + size};
}

bool is_in(char32_t code, std::initializer_list<utf8proc_category_t> categories) {
    return std::ranges::count(categories, utf8proc_category(static_cast<utf8proc_int32_t>(code))) >
           0;
}

} // namespace

DecodedText decode(std::string_view bytes) {
    if (bytes.starts_with(little_endian_mark)) {
        return decode_utf16(bytes.substr(little_endian_mark.size()), std::endian::little);
    }
    if (bytes.starts_with(big_endian_mark)) {
        return decode_utf16(bytes.substr(big_endian_mark.size()), std::endian::big);
    }
    return decode_utf8(bytes.substr(bytes.starts_with(utf8_mark) ? utf8_mark.size() : 0));
}

std::u32string code_points(std::string_view text) {
    const std::string valid = made_valid(text);
    std::u32string codes;
    utf8::utf8to32(valid.begin(), valid.end(), std::back_inserter(codes));
    return codes;
}

std::string utf8_of(std::u32string_view codes) {
    std::string text;
    utf8::utf32to8(codes.begin(), codes.end(), std::back_inserter(text));
    return text;
}

std::string composed(std::string_view text) {
    return mapped(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
}

std::string folded(std::string_view text) {
    return mapped(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
}

std::vector<std::string_view> graphemes(std::string_view text) {
    std::vector<std::string_view> found;
    utf8proc_int32_t state = 0;
    utf8proc_int32_t previous = 0;
    while (!text.empty()) {
        utf8proc_int32_t code = 0;
        const utf8proc_ssize_t read = utf8proc_iterate(bytes_of(text), std::ssize(text), &code);
        code = read < 0 ? U'\uFFFD' : code;
        const std::size_t size = read < 0 ? 1 : static_cast<std::size_t>(read);
        if (found.empty() || utf8proc_grapheme_break_stateful(previous, code, &state)) {
            found.push_back(text.substr(0, size));
        } else {
            found.back() = {found.back().data(), found.back().size() + size};
        }
        previous = code;
        text.remove_prefix(size);
    }
    return found;
}

std::size_t columns(std::string_view text) {
    std::size_t total = 0;
    for (const char32_t code : code_points(text)) {
        total += static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(code)));
    }
    return total;
}

bool is_alphanumeric(char32_t code) {
    return is_in(code, {UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_LL, UTF8PROC_CATEGORY_LT,
                        UTF8PROC_CATEGORY_LM, UTF8PROC_CATEGORY_LO, UTF8PROC_CATEGORY_ND});
}

bool is_mark(char32_t code) {
    return is_in(code, {UTF8PROC_CATEGORY_MN, UTF8PROC_CATEGORY_MC, UTF8PROC_CATEGORY_ME});
}

bool is_control(char32_t code) {
    return is_in(code, {UTF8PROC_CATEGORY_CC});
}

bool is_blank(char32_t code) {
    // Unicode counts tabs and line ends among the control characters.
    return (code >= '\t' && code <= '\r') || code == U'\u0085' ||
           is_in(code, {UTF8PROC_CATEGORY_ZS, UTF8PROC_CATEGORY_ZL, UTF8PROC_CATEGORY_ZP,
                        UTF8PROC_CATEGORY_CF});
}

bool is_curly_quote(char32_t code) {
    // Unicode counts the two low quotes among the opening brackets.
    return code == U'‚' || code == U'„' ||
           is_in(code, {UTF8PROC_CATEGORY_PI, UTF8PROC_CATEGORY_PF});
}

} // namespace chimp::unicode
