#include "chimp/i18n/translator.hpp"

#include "catalogue.hpp"
#include "chimp/unicode/unicode.hpp"

#include <fmt/ranges.h>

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

std::string grouped(std::uint64_t number, std::string_view separator) {
    std::string digits = std::to_string(number);
    for (std::size_t end = digits.size(); end > 3; end -= 3) {
        digits.insert(end - 3, separator);
    }
    return digits;
}

std::optional<std::string> usable_translation(const Language& language, Message marked,
                                              std::size_t form) {
    // An empty text would find the catalogue's header.
    if (language.catalogue.empty() || marked.text.empty()) {
        return std::nullopt;
    }
    const auto entry = Catalogue(language.catalogue).find(marked.context, marked.text);
    if (!entry || form >= entry->forms.size() || entry->forms[form].empty() ||
        !has_same_placeholders(marked.text, entry->forms[form])) {
        return std::nullopt;
    }
    return std::string(entry->forms[form]);
}

} // namespace

std::string with_commas(std::uint64_t number) {
    return grouped(number, ",");
}

std::string Translator::number(std::uint64_t value) const {
    // TRANSLATORS: This stands between groups of three digits, as in 4,000.
    constexpr Message separator = message_in("thousands separator", ",");
    return grouped(value, usable_translation(language_, separator, 0).value_or(","));
}

std::string Translator::list(const std::vector<std::string>& items) const {
    const std::string separator =
        usable_translation(language_, message_in("list separator", ", "), 0).value_or(", ");
    return fmt::format("{}", fmt::join(items, separator));
}

std::string Translator::translated(Message marked) const {
    const std::optional<std::string> text = usable_translation(language_, marked, 0);
    return text ? *text : untranslated(marked.text);
}

std::string Translator::translated_plural(std::string_view one, std::string_view many,
                                          std::uint64_t count) const {
    const std::size_t form = language_.plural_form != nullptr ? language_.plural_form(count) : 0;
    const std::optional<std::string> text = usable_translation(language_, Message{one}, form);
    return text ? *text : untranslated(count == 1 ? one : many);
}

std::string Translator::untranslated(std::string_view text) const {
    const bool is_changed = language_ == pseudo_language && !text.empty();
    return is_changed ? pseudo_translated(text) : std::string(text);
}

std::string own_name(const Language& language) {
    // TRANSLATORS: Write the name of your own language, as its speakers write it.
    constexpr Message name = message_in("name of this language", "English");
    return usable_translation(language, name, 0)
        .value_or(std::string(language == english ? name.text : language.code));
}

} // namespace chimp::i18n
