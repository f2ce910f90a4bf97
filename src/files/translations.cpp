#include "chimp/files/translations.hpp"

namespace chimp::files {

std::string translated(const Translations& translations, const i18n::Language& language,
                       const std::string& key, const std::string& original) {
    std::string best = original;
    int best_closeness = 0;
    for (const auto& [code, texts] : translations) {
        const auto text = texts.find(key);
        const int closeness = i18n::closeness(code, language.code);
        if (text != texts.end() && !text->second.empty() && closeness > best_closeness) {
            best = text->second;
            best_closeness = closeness;
        }
    }
    return best;
}

} // namespace chimp::files
