#include "chimp/files/text.hpp"

#include "chimp/i18n/translator.hpp"
#include "chimp/unicode/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace chimp::files {
namespace {

bool breaks_line(char32_t code) {
    return (code >= '\t' && code <= '\r') || code == 0x85 || code == 0x2028 || code == 0x2029;
}

bool reorders_text(char32_t code) {
    return code == 0x061C || code == 0x200E || code == 0x200F ||
           (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

/// Returns the length of the terminal colour code, such as ESC [32m, that starts the text, or 0.
std::size_t colour_code_size(std::u32string_view text) {
    if (!text.starts_with(U"\x1B[")) {
        return 0;
    }
    const std::size_t end = text.find_first_not_of(U"0123456789;", 2);
    return end != std::u32string_view::npos && text[end] == 'm' ? end + 1 : 0;
}

} // namespace

std::string printable(std::string_view bytes) {
    const std::u32string codes = unicode::code_points(bytes);
    std::u32string kept;
    for (std::u32string_view rest = codes; !rest.empty();) {
        if (breaks_line(rest.front())) {
            kept += U' ';
        } else if (!unicode::is_control(rest.front()) && !reorders_text(rest.front())) {
            kept += rest.front();
        }
        rest.remove_prefix(std::max<std::size_t>(1, colour_code_size(rest)));
    }
    return unicode::utf8_of(kept);
}

std::size_t code_point_count(std::string_view text) {
    return unicode::code_points(text).size();
}

std::string shortened(std::string_view text, std::size_t limit) {
    const std::vector<std::string_view> letters = unicode::graphemes(text);
    if (letters.size() <= limit) {
        return std::string(text);
    }
    const std::string dots(limit < 3 ? limit : 3, '.');
    return std::string(text.data(), letters[limit - dots.size()].data()) + dots;
}

std::string in_quotes(std::string_view bytes) {
    return fmt::format("\"{}\"", printable(shortened(bytes, 40)));
}

std::string_view unquoted(std::string_view text) {
    constexpr std::string_view padding = " \t\r\n\"";
    text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
    return text.substr(0, text.find_last_not_of(padding) + 1);
}

bool starts_with_empty_tube(std::string_view argument) {
    const std::size_t after = argument.find_first_not_of('-');
    return after > 0 && after != std::string_view::npos &&
           argument.find_first_of(",;|/ \t\r\n") == after;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& byte : lower) {
        if (byte >= 'A' && byte <= 'Z') {
            byte = static_cast<char>(byte - 'A' + 'a');
        }
    }
    return lower;
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", i18n::with_commas(count), noun, count == 1 ? "" : "s");
}

} // namespace chimp::files
