#include "packs.hpp"

#include "support/catch.hpp"

#include "chimp/files/file_uri.hpp"
#include "chimp/files/progress.hpp"

namespace chimp::test {
namespace {

/// Restarts the game, opens the library, and returns the text of each of its rows.
std::vector<std::string> library_rows(Visit& visit) {
    visit.start();
    visit.click("library");
    std::vector<std::string> rows;
    while (visit.button("pack_" + std::to_string(rows.size() + 1))) {
        rows.push_back(visit.words_on("pack_" + std::to_string(rows.size() + 1)));
    }
    return rows;
}

} // namespace

TEST_CASE("a later version updates its row, and the same content changes nothing", "[threads]") {
    Visit visit;
    visit.mark_won(easy_code(21));
    visit.start(put_pack(visit, "one.json", R"("id": "g", "version": 1,)", {21, 22}));
    visit.start(
        put_pack(visit, "again.json", R"("version": 1, /* The same. */ "id": "g",)", {21, 22}));
    CHECK(visit.screen() == "levels");
    CHECK(visit.view().notice.empty());

    visit.start(put_pack(visit, "two.json", R"("id": "g", "version": 2,)", {21, 22, 23}));
    CHECK_THAT(visit.view().notice, mentions("version 2. New levels: 1. Changed levels: 0."));
    const auto rows = library_rows(visit);
    REQUIRE(rows.size() == 1);
    CHECK_THAT(rows[0], mentions("1 / 3") && mentions("version 2"));
}

TEST_CASE("other content under the same id or title asks before it replaces", "[threads]") {
    const auto [old_keys, new_keys] =
        GENERATE(std::pair{R"("id": "g", "version": 2,)", R"("id": "g", "version": 1,)"},
                 std::pair{R"("id": "g", "version": 2,)", R"("id": "g", "version": 2,)"},
                 std::pair{"", R"("id": "g", "version": 2,)"}, std::pair{"", ""});
    Visit visit;
    visit.start(put_pack(visit, "gift.json", old_keys, {21}));
    visit.start(put_pack(visit, "gift.json", new_keys, {22, 23}));
    REQUIRE(visit.screen() == "import");
    SECTION("replace") {
        visit.click("replace");
        CHECK_THAT(library_rows(visit).at(0), mentions("0 / 2"));
        CHECK(library_rows(visit).size() == 1);
    }
    SECTION("keep both") {
        visit.click("keep_both");
        CHECK(library_rows(visit).size() == 2);
    }
    SECTION("cancel") {
        visit.click("cancel");
        CHECK(visit.screen() == "title");
        CHECK_THAT(library_rows(visit).at(0), mentions("0 / 1"));
    }
}

TEST_CASE("another pack with the same title gets a row of its own", "[threads]") {
    Visit visit;
    visit.start(put_pack(visit, "gift.json", R"("id": "a",)", {21}));
    visit.start(put_pack(visit, "gift.json", R"("id": "b",)", {22}));
    CHECK(library_rows(visit).size() == 2);
}

TEST_CASE("a folder whose pack.json holds whole levels plays them", "[threads]") {
    Visit visit;
    put_pack(visit, "gift/pack.json", "", {21});
    visit.start(files::to_text(visit.folder / "gift"));
    visit.click("level_1");
    CHECK(visit.level() == "Easy 21");
}

TEST_CASE("own packs are listed with no save.json", "[threads]") {
    Visit visit;
    put_easy_level(visit.folder / "save/my-packs/winter/a.json", 21);
    CHECK_THAT(library_rows(visit).at(0), mentions("winter"));
}

TEST_CASE("the library of 1.1.0 opens whole, after its folder has moved", "[threads]") {
    Visit visit;
    std::filesystem::copy("tests/cases/released-1.1.0/save", visit.folder / "save",
                          std::filesystem::copy_options::recursive);
    const std::string outside = put_pack(visit, "gift.json", "", {21});
    files::Progress(visit.folder / "save").link_to_library(files::to_path(outside), "Gift");

    const auto rows = library_rows(visit);
    REQUIRE(rows.size() == 3);
    CHECK_THAT(rows[0],
               mentions("Deep Winter") && mentions("no longer at /home/player/winter.json"));
    CHECK_THAT(rows[1], mentions("Deep Winter") && mentions("2 / 3"));
    std::filesystem::remove(files::to_path(outside));
    CHECK(library_rows(visit) == rows);
    visit.quit();
    CHECK_THAT(file_bytes(visit.folder / "save/save.json"), !mentions("my-packs"));
}

TEST_CASE("an outside folder that has moved says so, and is found again", "[threads]") {
    Visit visit;
    put_easy_level(visit.folder / "before/a.json", 21);
    visit.start(files::to_text(visit.folder / "before"));
    visit.quit();
    std::filesystem::rename(visit.folder / "before", visit.folder / "after");
    CHECK_THAT(library_rows(visit).at(0), mentions("no longer at"));

    visit.click("pack_1");
    press_entry(visit, "after");
    visit.click("open_folder");
    CHECK_THAT(visit.words(), mentions("Easy 21"));
    REQUIRE(library_rows(visit).size() == 1);
    CHECK_THAT(visit.words_on("pack_1"), mentions("in after"));

    visit.click("remove_1");
    CHECK(library_rows(visit).empty());
    CHECK(std::filesystem::exists(visit.folder / "after/a.json"));
}

TEST_CASE("the browser works by gamepad, and remembers its place", "[threads]") {
    using enum ui::PadButton;
    Visit visit;
    put_pack(visit, "downloads/gift.json", "", {21});
    library_rows(visit);
    visit.click("open");
    for (const ui::PadButton button : {a, a}) {
        visit.send(ui::PadPress{button});
    }
    CHECK_THAT(visit.words(), mentions("Easy 21"));

    library_rows(visit);
    visit.click("save_as_1");
    CHECK(visit.words_on("entry_1") == "gift.json\n");
    visit.click("save_here");
    visit.click("keep_both");
    CHECK(file_bytes(visit.folder / "downloads/gift-2.json") ==
          file_bytes(visit.folder / "downloads/gift.json"));

    visit.game().take_effects();
    visit.click("show_folder");
    const std::vector<ui::Effect> effects = visit.game().take_effects();
    CHECK(files::path_in_uri(std::get<ui::ShowFolder>(effects.at(0)).uri) == visit.folder / "save");
}

TEST_CASE("Continue and a draft follow the save folder when it moves", "[threads]") {
    Visit before;
    before.start(put_pack(before, "gift.json", "", {21, 22}));
    before.click("level_1");
    before.win();
    before.click("next");
    put_easy_level(before.folder / "save/my-levels/mine.json", 9);
    before.start(files::to_text(before.folder / "save/my-levels/mine.json"), true);
    before.click("wider");
    before.quit();

    Visit after;
    std::filesystem::rename(before.folder / "save", after.folder / "save");
    after.start();
    after.click("continue");
    CHECK(after.level() == "Easy 22");
    after.win();
    after.click("next");
    CHECK(after.screen() == "ending");
    CHECK_THAT(after.words(), mentions("Gift") && mentions("2 / 2"));

    after.start("", true);
    CHECK(after.view().editor.value().unsaved);
    CHECK(files::to_path(after.view().editor->file) == after.folder / "save/my-levels/mine.json");
}

} // namespace chimp::test
