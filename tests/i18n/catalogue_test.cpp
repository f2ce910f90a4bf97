#include "catalogue.hpp"

#include "chimp/i18n/translator.hpp"
#include "support/catch.hpp"

#include <set>

namespace chimp::test {
namespace {

i18n::Translator translator_for(std::string_view code) {
    return i18n::Translator(i18n::language_for(code).value());
}

std::string code_preferred(const std::vector<std::string>& locales) {
    return std::string(i18n::preferred_language(locales).code);
}

/// Returns the German catalogue with one text replaced by another of the same length.
std::string german_with(const std::string& text, const std::string& replacement) {
    std::string bytes(i18n::language_for("de").value().catalogue);
    return bytes.replace(bytes.find('\0' + text + '\0') + 1, text.size(), replacement);
}

TEST_CASE("every translation can be found, and has the placeholders of its message") {
    REQUIRE(i18n::languages().size() >= 8);
    for (const i18n::Language& language : i18n::languages().subspan(1)) {
        const i18n::Catalogue catalogue(language.catalogue);
        REQUIRE(catalogue.size() > 1);
        // The first entry is the header.
        for (std::size_t index = 1; index < catalogue.size(); ++index) {
            const i18n::Catalogue::Entry entry = catalogue.entry(index);
            CAPTURE(language.code, entry.original);
            CHECK(catalogue.find(entry.context, entry.original).value().forms == entry.forms);
            for (const std::string_view form : entry.forms) {
                CHECK(i18n::has_same_placeholders(entry.original, form));
            }
        }
    }
}

TEST_CASE("a translation may reorder its placeholders, and do nothing else to them") {
    CHECK(i18n::has_same_placeholders("{} of {}", "{1}: {0}"));
    CHECK(i18n::has_same_placeholders("U+{:04X} {}", "{1} U+{0:04X}"));
    for (const char* const bad :
         {"{}", "{} {} {}", "{0} {}", "{0} {2}", "{} {", "} {} {}", "{} {:d}", "{} {name}"}) {
        CAPTURE(bad);
        CHECK_FALSE(i18n::has_same_placeholders("{} of {}", bad));
    }
}

TEST_CASE("a missing or bad translation falls back to English") {
    const i18n::Translator german = translator_for("de");
    CHECK(german("by {}", "Ann") == "von Ann");
    CHECK(german(i18n::message("No such {}"), "thing") == "No such thing");
    CHECK(german(i18n::Message{}).empty());

    const std::string bytes =
        german_with("von {}", GENERATE("von {x", "{}, {}", "von mi", "{:999}"));
    CHECK(i18n::Translator({"de", bytes})("by {}", "Ann") == "by Ann");

    i18n::Language too_many_forms = german.language();
    too_many_forms.plural_form = [](std::uint64_t /*count*/) -> std::size_t { return 7; };
    CHECK(i18n::Translator(too_many_forms).plural("{} move", "{} moves", 2) == "2 moves");
}

TEST_CASE("plurals, numbers and lists follow the language") {
    const auto moves = [](std::string_view code, int count) {
        return translator_for(code).plural("{} move", "{} moves", count);
    };
    CHECK(moves("ru", 21) == "21 ход");
    CHECK(moves("ru", 3) == "3 хода");
    CHECK(moves("ru", 11) == "11 ходов");
    CHECK(moves("fr", 0) == "0 coup");
    CHECK(moves("de", 4000) == "4.000 Züge");
    CHECK(translator_for("ja").list({"a", "b"}) == "a、b");
}

TEST_CASE("the system's locales pick the closest language") {
    CHECK(code_preferred({"de_AT"}) == "de");
    CHECK(code_preferred({"pt_PT"}) == "pt_BR");
    CHECK(code_preferred({"zh-Hans"}) == "zh_CN");
    CHECK(code_preferred({"tlh", "ja_JP", "de"}) == "ja");
    CHECK(code_preferred({"en_GB", "de"}) == "en");
    CHECK(code_preferred({"tlh", "den", "C", ""}) == "en");
    CHECK(code_preferred({}) == "en");
}

TEST_CASE("each language has a name of its own, and tells all the colours apart") {
    std::set<std::string> names;
    for (const i18n::Language& language : i18n::languages()) {
        CHECK(names.insert(i18n::own_name(language)).second);
        const i18n::Catalogue catalogue(language.catalogue);
        std::set<std::string_view> colours;
        for (std::size_t index = 0; index < catalogue.size(); ++index) {
            if (const auto entry = catalogue.entry(index); entry.context == "colour") {
                CAPTURE(language.code, entry.original);
                CHECK(colours.insert(entry.forms.at(0)).second);
            }
        }
    }
    CHECK(names.contains("日本語"));
}

} // namespace
} // namespace chimp::test
