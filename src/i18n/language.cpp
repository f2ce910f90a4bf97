#include "chimp/i18n/language.hpp"

#include "chimp/unicode/unicode.hpp"

#include <algorithm>

// cmake/Catalogues.cmake generates the definition of languages().

namespace chimp::i18n {
namespace {

std::string normal_code(std::string_view code) {
    std::string normal = unicode::folded(code);
    std::ranges::replace(normal, '-', '_');
    return normal;
}

std::string without_region(std::string_view code) {
    return normal_code(code.substr(0, code.find_first_of("-_")));
}

} // namespace

int closeness(std::string_view a, std::string_view b) {
    if (normal_code(a) == normal_code(b)) {
        return 2;
    }
    return without_region(a) == without_region(b) ? 1 : 0;
}

std::optional<Language> language_for(std::string_view code) {
    const auto closeness_of = [code](const Language& one) { return closeness(one.code, code); };
    const Language closest = std::ranges::max(languages(), {}, closeness_of);
    return closeness_of(closest) > 0 ? std::optional(closest) : std::nullopt;
}

Language preferred_language(std::span<const std::string> codes) {
    for (const std::string& code : codes) {
        if (const std::optional<Language> language = language_for(code)) {
            return *language;
        }
    }
    return english;
}

} // namespace chimp::i18n
