#include "chimp/files/pack_writer.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

files::LevelReading level_translated_as(const std::string& json) {
    return files::parse_level(R"j({"name": "Hi", "board": ["r . (r)"], "translations": )j" + json +
                              "}");
}

files::Pack pack_translated_as(const std::string& json) {
    const std::string chapter = R"j({"name": "Ice", "levels": [{"board": ["r . (r)"]}]})j";
    return files::parse_pack_file(R"({"title": "Winter", "translations": )" + json +
                                      R"(, "chapters": [)" + chapter + ", " + chapter + "]}",
                                  "winter.json");
}

files::Pack written_and_read(const files::Pack& pack) {
    const files::DiskPlan plan = files::plan_pack_file("other.json", pack);
    return files::parse_pack_file(std::get<files::WriteStep>(plan.commit.value()).bytes, "o.json");
}

} // namespace

TEST_CASE("a level's translations are read, and written again") {
    const files::LevelReading reading = level_translated_as(
        R"({"de": {"Name": "Hallo", "tip": "Roll \"hin\"", "hint": null}, "pt-br": {"name": "Oi"}})");
    CHECK(reading.warnings.empty());
    const files::Level& level = reading.level.value();
    CHECK(level.translations ==
          files::Translations{{"de", {{"name", "Hallo"}, {"tip", "Roll \"hin\""}}},
                              {"pt-br", {{"name", "Oi"}}}});
    CHECK(files::parse_level(files::level_text(level)).level == level);
}

TEST_CASE("the closest translation of each text is used, or else the original") {
    const files::Translations all{{"pt", {{"name", "Olá"}, {"tip", "Rola"}}},
                                  {"PT-br", {{"name", "Oi"}, {"hint", ""}}}};
    CHECK(files::translated(all, {"pt_BR"}, "name", "Hi") == "Oi");
    CHECK(files::translated(all, {"pt_BR"}, "tip", "Roll") == "Rola");
    CHECK(files::translated(all, {"pt_BR"}, "hint", "Look") == "Look");
    CHECK(files::translated(all, {"de"}, "name", "Hi") == "Hi");
}

TEST_CASE("a slip in a level's translations earns a warning, and loses nothing") {
    const auto [json, warning] = GENERATE(table<std::string, std::string>(
        {{R"("Hallo")", "does nothing"},
         {R"({"de": "Hallo"})", "does nothing"},
         {R"({"de": {"name": ["Hallo"]}})", "does nothing"},
         {R"({"de": {"name": "Hallo"}, "de": {"tip": "Roll"}})", "no key twice"},
         {R"({"de": {"nmae": "Hallo"}})", R"("name")"},
         {R"({"German": {"name": "Hallo"}})", "not a language's code"}}));
    const files::LevelReading reading = level_translated_as(json);
    REQUIRE(reading.warnings.size() == 1);
    CHECK_THAT(reading.warnings[0].message, mentions(warning));
    CHECK_THAT(files::level_text(reading.level.value()), mentions("Hallo"));
}

TEST_CASE("a chapter's translated name stays with it when the chapters change") {
    files::Pack pack = pack_translated_as(
        R"({"de": {"title": "Kälte", "chapters": ["Eins", "Zwei"]}, "fr": {"chapters": ["Un"]}})");
    CHECK(pack.warnings.empty());
    std::swap(pack.chapters[0], pack.chapters[1]);

    const files::Pack again = written_and_read(pack);
    CHECK(again.warnings.empty());
    CHECK(again.translations == files::Translations{{"de", {{"title", "Kälte"}}}});
    CHECK(again.chapters.at(0).translations == files::Translations{{"de", {{"name", "Zwei"}}}});
    CHECK(again.chapters.at(1).translations ==
          files::Translations{{"de", {{"name", "Eins"}}}, {"fr", {{"name", "Un"}}}});
}

TEST_CASE("names for more chapters than a pack has are not used, and are kept") {
    const files::Pack pack =
        pack_translated_as(R"({"de": {"chapters": ["Eins", "Zwei", "Drei"]}})");
    CHECK(pack.errors.empty());
    CHECK_THAT(pack.warnings.at(0).message, mentions("no more names"));
    CHECK(pack.chapters[0].translations.empty());
    CHECK_THAT(files::manifest_text(pack), mentions("Drei"));
}

} // namespace chimp::test
