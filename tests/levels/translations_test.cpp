#include "chimp/files/pack.hpp"
#include "support/catch.hpp"

#include <set>

namespace chimp::test {

TEST_CASE("the campaign has every name, tip and hint in every language") {
    const files::Pack pack = files::read_pack("levels");
    for (const i18n::Language& language : i18n::languages().subspan(1)) {
        CAPTURE(language.code);
        for (const files::Chapter& chapter : pack.chapters) {
            CAPTURE(chapter.name);
            CHECK_FALSE(files::translated(chapter.translations, language, "name", "").empty());
        }
        std::set<std::string> names;
        for (const files::PackEntry& entry : pack.entries) {
            const files::Level& level = entry.reading.level.value();
            const auto text = [&](const char* key) {
                return files::translated(level.translations, language, key, "");
            };
            CAPTURE(level.name);
            CHECK_FALSE(text("name").empty());
            CHECK(names.insert(text("name")).second);
            CHECK(text("tip").empty() == level.tip.empty());
            CHECK(text("hint").empty() == level.hint.empty());
        }
    }
}

} // namespace chimp::test
