#include "visit.hpp"

#include "chimp/files/path.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

TEST_CASE("a first start is one press from level 1", "[threads]") {
    Visit visit;
    visit.start();
    CHECK(visit.screen() == "title");
    SECTION("by key") {
        visit.key("Return");
    }
    SECTION("by pad") {
        visit.send(ui::PadPress{ui::PadButton::a});
    }
    SECTION("by touch") {
        visit.click("continue", true);
    }
    CHECK(visit.level() == "Easy 1");
    visit.key("Escape");
    CHECK(visit.screen() == "levels");
}

TEST_CASE("each level shows its state, and three unsolved ones are open", "[threads]") {
    Visit visit(7);
    visit.mark_won(easy_code(1), {1, 1, false});
    visit.mark_won(easy_code(3), {3, 1, false});
    visit.mark_won(easy_code(4), {1, 1, true});
    visit.start();
    visit.click("levels");
    CHECK(visit.view().all<ui::Thumbnail>().size() == 7);
    CHECK_THAT(visit.words_on("level_1"), mentions("1 move, at par"));
    CHECK_THAT(visit.words_on("level_2"), mentions("Unsolved"));
    CHECK_THAT(visit.words_on("level_3"), mentions("3 moves, par 1"));
    CHECK_THAT(visit.words_on("level_4"), mentions("hinted"));
    CHECK_THAT(visit.words_on("level_7"), mentions("Locked"));
    visit.click("level_7");
    REQUIRE(visit.screen() == "levels");

    visit.click("level_6");
    visit.win();
    visit.click("back");
    visit.click("level_7");
    CHECK(visit.level() == "Easy 7");
}

TEST_CASE("progress follows the board when levels are reordered and renamed", "[threads]") {
    Visit visit;
    visit.start();
    visit.click("continue");
    visit.win();
    visit.click("next");
    REQUIRE(visit.level() == "Easy 2");
    visit.quit();
    std::filesystem::rename(visit.folder / "levels/1.json", visit.folder / "levels/8-moved.json");
    std::filesystem::rename(visit.folder / "levels/2.json", visit.folder / "levels/9-moved.json");

    visit.start();
    visit.click("continue");
    CHECK(visit.level() == "Easy 2");
    visit.click("back");
    CHECK_THAT(visit.words_on("level_1"), mentions("Unsolved"));
    CHECK_THAT(visit.words_on("level_4"), mentions("at par"));
}

TEST_CASE("Next skips what is solved, and the last level leads to the ending", "[threads]") {
    Visit visit(4);
    visit.mark_won(easy_code(3));
    visit.start();
    visit.click("levels");
    visit.click("level_2");
    visit.win();
    visit.click("next");
    REQUIRE(visit.level() == "Easy 4");
    visit.win();
    visit.click("next");
    REQUIRE(visit.screen() == "ending");
    CHECK_THAT(visit.words(), mentions("Solved 3 / 4"));

    visit.start();
    visit.click("continue");
    CHECK(visit.level() == "Easy 1");
}

TEST_CASE("a long pack is paged, and the arrows run on over the edge", "[threads]") {
    Visit visit(40);
    visit.start();
    visit.click("levels");
    CHECK_FALSE(visit.button("level_16"));
    for (int press = 0; press < 5; ++press) {
        visit.key("Right");
    }
    CHECK(visit.view().focus == "level_16");
    visit.key("Left");
    CHECK(visit.view().focus == "level_5");
    visit.send(ui::Scrolled{1});
    visit.click("next_page");
    CHECK(visit.button("level_40"));
}

TEST_CASE("a broken level hides no other, shows its errors and opens once mended", "[threads]") {
    Visit visit;
    const auto pack = visit.folder / "pack";
    put_file(pack / "1.json", R"x({"board": ["r [g] (r)"]})x");
    put_easy_level(pack / "2.json", 20);
    visit.start(files::to_text(pack));
    CHECK_THAT(visit.words_on("level_1"), mentions("1 error"));
    CHECK_THAT(visit.words_on("level_2"), mentions("Easy 20"));
    visit.click("level_1");
    CHECK_THAT(visit.words(), mentions("r, y, b, w or k"));

    put_easy_level(pack / "1.json", 21);
    visit.wait(1);
    REQUIRE(visit.level() == "Easy 21");
    visit.win();
    visit.click("next");
    visit.win();
    visit.click("next");
    CHECK(visit.screen() == "ending");
    visit.click("levels");
    CHECK(visit.screen() == "levels");
}

TEST_CASE("My levels lists the player's own", "[threads]") {
    Visit visit;
    visit.start();
    visit.click("library");
    visit.click("my_levels");
    CHECK_THAT(visit.words(), mentions("No levels here yet"));
    visit.click("back");
    put_easy_level(visit.folder / "save/my-levels/mine.json", 30);
    visit.click("my_levels");
    visit.click("level_1");
    CHECK(visit.level() == "Easy 30");
}

TEST_CASE("a file or a code opens however it arrives, and Continue outlives the file",
          "[threads]") {
    Visit visit;
    const auto file = visit.folder / "loose.json";
    put_easy_level(file, 33);
    const std::string what = GENERATE(true, false) ? files::to_text(file) : easy_code(33);
    SECTION("as an argument") {
        visit.start(what);
    }
    SECTION("dropped") {
        visit.start();
        visit.send(ui::Dropped{what});
    }
    SECTION("pasted") {
        visit.start();
        visit.send(ui::Pasted{" " + what + "\n"});
    }
    CHECK(visit.view().all<ui::Tray>().at(0).board == easy_puzzle(33).board);
    std::filesystem::remove(file);
    visit.start();
    visit.click("continue");
    CHECK(visit.view().all<ui::Tray>().at(0).board == easy_puzzle(33).board);
}

TEST_CASE("a file that was copied in a file manager opens, pasted or dropped", "[threads]") {
    Visit visit;
    put_easy_level(visit.folder / "my level.json", 33);
    std::string path = files::to_text(visit.folder / "my%20level.json");
    std::ranges::replace(path, '\\', '/');
    const std::string uri = (path.starts_with('/') ? "file://" : "file:///") + path;
    visit.start();
    visit.send(GENERATE(true, false) ? ui::Intent(ui::Pasted{uri + "\r\n"}) : ui::Dropped{uri});
    CHECK(visit.view().all<ui::Tray>().at(0).board == easy_puzzle(33).board);
}

TEST_CASE("what is no level is refused in words", "[threads]") {
    Visit visit;
    visit.start(files::to_text(visit.folder / "nothing.json"));
    CHECK_THAT(visit.words(), mentions("no such file"));
    visit.key("Escape");
    visit.send(ui::Pasted{
        GENERATE(std::string("hello"), std::string("\xff\xfe"), std::string(99999, 'x'))});
    CHECK(visit.screen() == "title");
    CHECK_THAT(visit.view().notice, mentions("no level to paste"));
    visit.send(ui::Pasted{easy_code(1) + "x"});
    CHECK(visit.screen() == "problems");
}

TEST_CASE("a level that plays still has its misspelt key pointed out", "[threads]") {
    Visit visit;
    visit.start();
    visit.send(ui::Pasted{R"x({"nmae": "Oops", "board": ["r (r)"]})x"});
    CHECK(visit.level() == "Pasted level");
    CHECK_THAT(visit.view().notice, mentions("nmae"));
}

TEST_CASE("a save that was left in a mode this game lacks keeps its wins", "[threads]") {
    Visit visit;
    visit.mark_won(easy_code(1));
    visit.mark_bookmark({.mode = "nowhere", .board = "?"});
    visit.start();
    CHECK(visit.view().notice.empty());
    visit.click("continue");
    CHECK(visit.level() == "Easy 2");
}

TEST_CASE("the player is told of a damaged save", "[threads]") {
    Visit visit;
    visit.mark_won(easy_code(1));
    put_file(visit.folder / "save/save.json", "{");
    visit.start();
    CHECK_THAT(visit.view().notice, mentions("damaged"));
    CHECK(visit.words_on("levels") == "Levels\n1 / 5\n");
}

} // namespace
} // namespace chimp::test
