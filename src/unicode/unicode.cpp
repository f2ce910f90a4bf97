#include "chimp/unicode/unicode.hpp"

#include <utf8.h>

#include <bit>
#include <iterator>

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

std::string made_valid(std::string_view text) {
    std::string valid;
    utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
    return valid;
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

bool is_alphanumeric(char32_t code) {
    return category_of(code) == Category::alphanumeric;
}

bool is_mark(char32_t code) {
    return category_of(code) == Category::mark;
}

bool is_control(char32_t code) {
    return category_of(code) == Category::control;
}

bool is_blank(char32_t code) {
    // Unicode counts tabs and line ends among the control characters.
    return (code >= '\t' && code <= '\r') || code == U'\u0085' ||
           category_of(code) == Category::blank;
}

bool is_curly_quote(char32_t code) {
    // Unicode counts the two low quotes among the opening brackets.
    return code == U'‚' || code == U'„' || category_of(code) == Category::quote;
}

} // namespace chimp::unicode
