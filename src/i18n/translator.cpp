#include "chimp/i18n/translator.hpp"

#include "chimp/unicode/unicode.hpp"

namespace chimp::i18n {
namespace {

/// Every vowel is among these, so no word of the pseudo-language is plain ASCII.
char32_t accented(char32_t letter) {
    constexpr std::u32string_view plain = U"acdeghijklnorstuwyzACDEGHIJKLNORSTUWYZ";
    constexpr std::u32string_view marked = U"áçďéğĥíĵķĺñöŕšţûŵýžÁÇĎÉĞĤÍĴĶĹÑÖŔŠŢÛŴÝŽ";
    const std::size_t place = plain.find(letter);
    return place == std::u32string_view::npos ? letter : marked[place];
}

/// The extra length comes from doubling letters evenly, so that words grow as they do in a real
/// translation. The brackets count towards it. Placeholders are left as they are.
std::string pseudo_translated(std::string_view text) {
    constexpr int extra_percent = 40;
    std::u32string result = U"[";
    int percent_owed = -2 * 100;
    bool is_in_placeholder = false;
    for (const char32_t code : unicode::code_points(text)) {
        is_in_placeholder = code == '{' || (is_in_placeholder && result.back() != '}');
        result += is_in_placeholder ? code : accented(code);
        percent_owed += is_in_placeholder ? 0 : extra_percent;
        if (percent_owed > 0 && !is_in_placeholder && unicode::is_alphanumeric(code)) {
            result += accented(code);
            percent_owed -= 100;
        }
    }
    result.append(percent_owed > 0 ? (percent_owed + 99) / 100 : 0, U'~');
    return unicode::utf8_of(result + U']');
}

} // namespace

std::string with_commas(std::uint64_t number) {
    std::string digits = std::to_string(number);
    for (std::size_t end = digits.size(); end > 3; end -= 3) {
        digits.insert(end - 3, ",");
    }
    return digits;
}

std::string Translator::translated(Message marked) const {
    const bool is_changed = language_ == Language::pseudo && !marked.text.empty();
    return is_changed ? pseudo_translated(marked.text) : std::string(marked.text);
}

} // namespace chimp::i18n
