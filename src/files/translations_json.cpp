#include "translations_json.hpp"

#include "json_writer.hpp"
#include "level_reader.hpp"
#include "spelling.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace chimp::files {
namespace {

constexpr std::array<std::string_view, 3> translated_level_keys{"name", "tip", "hint"};
constexpr std::array<std::string_view, 2> translated_pack_keys{"title", "chapters"};

/// Maps each language's code to its members, as JSON.
using LanguageMembers = std::map<std::string, std::vector<std::string>>;

bool is_text_or_null(const JsonValue& value) {
    return value.is_string() || value.is_number() || value.is_null();
}

/// True for an object that has no key twice, and whose members all pass the test.
template <class Test>
bool is_object_of(const JsonValue& value, Test test) {
    std::set<std::string> keys;
    return value.is_object() && std::ranges::all_of(value.members(), [&](const JsonMember& member) {
               return keys.insert(member.lower_case_key()).second && test(member);
           });
}

template <class Test>
bool is_languages_of(const JsonValue& value, Test test) {
    return is_object_of(
        value, [&](const JsonMember& language) { return is_object_of(language.value, test); });
}

/// Catches a name such as "German". A code has two or three letters before any region.
void warn_unless_code(const JsonMember& language, ProblemLog& log) {
    const std::string code = language.lower_case_key();
    const std::size_t length = std::min(code.find_first_of("-_"), code.size());
    if (length < 2 || length > 3) {
        log.warn(language.key.offset, R"({} is not a language's code, such as "de" or "pt_BR")",
                 in_quotes(language.key.text()));
    }
}

/// Reads every member that is one text. An unknown key earns a warning, and is kept.
Translations read_texts(const JsonValue& value, std::span<const std::string_view> keys,
                        ProblemLog& log) {
    Translations translations;
    for (const JsonMember& language : value.members()) {
        warn_unless_code(language, log);
        for (const JsonMember& text : language.value.members()) {
            const std::string key = text.lower_case_key();
            if (std::ranges::count(keys, key) == 0) {
                log.warn(text.key.offset, "{}",
                         unknown_key_message(text.key.text(), nearest_word(key, keys)));
            }
            if (!text.value.is_null() && !text.value.is_list()) {
                translations[language.key.text()][key] = read_text_line(key, text.value, log);
            }
        }
    }
    return translations;
}

void read_chapter_names(const JsonMember& language, Pack& pack, ProblemLog& log) {
    const JsonValue* const names = language.value.find("chapters");
    for (std::size_t i = 0; names != nullptr && i < names->children.size(); ++i) {
        if (const JsonValue& name = names->children[i]; !name.is_null()) {
            pack.chapters[i].translations[language.key.text()]["name"] =
                read_text_line("chapters", name, log);
        }
    }
}

/// Writes the known keys in their usual order, and then any others.
LanguageMembers members_of(const Translations& translations,
                           std::span<const std::string_view> keys) {
    LanguageMembers members;
    for (const auto& [code, texts] : translations) {
        std::vector<std::pair<std::string, std::string>> in_order(texts.begin(), texts.end());
        std::ranges::stable_sort(in_order, {}, [&](const auto& text) {
            return std::ranges::find(keys, text.first) - keys.begin();
        });
        for (const auto& [key, text] : in_order) {
            members[code].push_back(fmt::format("{}: {}", json_string(key), json_string(text)));
        }
    }
    return members;
}

std::string chapters_member(const Pack& pack, const std::string& code) {
    std::vector<std::string> names;
    for (const Chapter& chapter : pack.chapters) {
        const auto texts = chapter.translations.find(code);
        names.push_back(
            texts == chapter.translations.end() ? "null" : json_string(texts->second.at("name")));
    }
    return fmt::format(R"("chapters": [{}])", fmt::join(names, ", "));
}

std::string language_lines(const LanguageMembers& members) {
    std::vector<std::string> lines;
    for (const auto& [code, own] : members) {
        lines.push_back(fmt::format("    {}: {{{}}}", json_string(code), fmt::join(own, ", ")));
    }
    return lines.empty() ? ""
                         : member_line(translations_key,
                                       fmt::format("{{\n{}\n  }}", fmt::join(lines, ",\n")));
}

} // namespace

bool read_translations(const JsonValue& value, Level& level, ProblemLog& log) {
    if (!is_languages_of(value, [](const JsonMember& one) { return is_text_or_null(one.value); })) {
        log.warn(value.offset, R"("translations" does nothing unless it is like )"
                               R"({{"de": {{"name": "Hallo"}}}}, with no key twice)");
        return false;
    }
    level.translations = read_texts(value, translated_level_keys, log);
    return true;
}

bool read_translations(const JsonValue& value, Pack& pack, ProblemLog& log) {
    const auto is_valid = [&](const JsonMember& one) {
        if (one.lower_case_key() != "chapters" || one.value.is_null()) {
            return is_text_or_null(one.value);
        }
        return one.value.is_list() && one.value.children.size() <= pack.chapters.size() &&
               std::ranges::all_of(one.value.children, is_text_or_null);
    };
    if (!is_languages_of(value, is_valid)) {
        log.warn(value.offset, R"("translations" does nothing unless it is like )"
                               R"({{"de": {{"title": "Winter", "chapters": ["Eis"]}}}}, )"
                               "with no key twice and no more names than the pack has chapters");
        return false;
    }
    pack.translations = read_texts(value, translated_pack_keys, log);
    for (const JsonMember& language : value.members()) {
        read_chapter_names(language, pack, log);
    }
    return true;
}

std::string translations_lines(const Level& level) {
    return language_lines(members_of(level.translations, translated_level_keys));
}

std::string translations_lines(const Pack& pack) {
    LanguageMembers members = members_of(pack.translations, translated_pack_keys);
    std::set<std::string> codes;
    for (const Chapter& chapter : pack.chapters) {
        for (const auto& [code, texts] : chapter.translations) {
            codes.insert(code);
        }
    }
    for (const std::string& code : codes) {
        members[code].push_back(chapters_member(pack, code));
    }
    return language_lines(members);
}

} // namespace chimp::files
