#include "visit.hpp"

#include "chimp/files/path.hpp"
#include "chimp/files/progress.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

void choose_language(Visit& visit, const std::string& code) {
    for (const std::string& button : std::vector<std::string>{"settings", "language", code}) {
        visit.click(button);
    }
}

/// Opens a translated pack's level in this language, and returns the save that this leaves.
files::Save save_after_playing_in(const std::string& code, const std::filesystem::path& pack) {
    Visit visit;
    visit.language = i18n::language_for(code);
    visit.start(files::to_text(pack));
    visit.click("level_1");
    visit.wait(10);
    visit.win();
    visit.quit();
    return files::Progress(visit.folder / "save").save();
}

void put_translated_pack(const std::filesystem::path& folder) {
    put_file(folder / "pack.json", R"({"title": "Winter", "chapters": [{"name": "Ice", "levels":
        ["a.json"]}], "translations": {"de": {"title": "Kälte", "chapters": ["Eis"]}}})");
    put_file(folder / "a.json", R"j({"name": "Down", "tip": "Roll.", "hint": "Look down.", "board":
        ["r", "(r)"], "translations": {"de": {"name": "Runter", "hint": "Schau {}."}}})j");
}

} // namespace

TEST_CASE("the system's language is shown until the player chooses one", "[threads]") {
    Visit visit;
    visit.system_language = i18n::language_for("de").value();
    visit.start();
    CHECK(visit.view().language == "de");
    choose_language(visit, "ru");
    CHECK_THAT(visit.words(), mentions("Язык"));
    CHECK(visit.button("de").value().text == "Deutsch");

    visit.start();
    CHECK(visit.view().language == "ru");
    visit.click("players");
    visit.click("new_player");
    visit.send(ui::Typed{"Bob"});
    visit.key("Return");
    CHECK(visit.view().language == "ru");
    choose_language(visit, "ja");
    visit.start();
    visit.click("player_1");
    CHECK(visit.view().language == "ru");
}

TEST_CASE("a language from the command line lasts one run, or until a choice", "[threads]") {
    Visit visit;
    visit.start();
    choose_language(visit, "fr");
    visit.language = i18n::language_for("es");
    visit.start();
    CHECK(visit.view().language == "es");
    CHECK(visit.settings().language == "fr");
    choose_language(visit, "en");
    CHECK(visit.view().language == "en");
}

TEST_CASE("a pack's own translations are shown, and never stored", "[threads]") {
    Visit visit;
    const std::filesystem::path pack = visit.folder / "winter";
    put_translated_pack(pack);
    visit.language = i18n::language_for("de");
    visit.start(files::to_text(pack));
    CHECK_THAT(visit.words(), mentions("Kälte: Eis"));
    visit.click("level_1");
    visit.wait(10);
    CHECK(visit.level() == "Runter");
    CHECK(visit.view().play.value().says == "Roll.");
    visit.key("H");
    CHECK(visit.view().play.value().says == "Schau {}.");

    visit.start();
    visit.click("library");
    CHECK_THAT(visit.words(), mentions("Kälte"));
    CHECK(save_after_playing_in("de", pack) == save_after_playing_in("en", pack));
}

} // namespace chimp::test
