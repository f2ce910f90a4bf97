#include "chimp/files/progress.hpp"
#include "sorter.hpp"
#include "support/catch.hpp"

#include "chimp/files/progress.hpp"

namespace chimp::test {

TEST_CASE("the ladder leads on from rung to rung, and won rungs can be played again") {
    Sorter sorter;
    sorter.click("ladder");
    const std::string first = sorter.board();
    sorter.sort_at_par();
    sorter.click("next");
    CHECK(sorter.board() != first);
    sorter.sort_at_par();
    sorter.click("back");
    CHECK_THAT(sorter.words(), mentions("Level 3\n4 colours"));

    sorter.click("rung_up");
    CHECK_THAT(sorter.words(), mentions("9 moves, at par"));
    sorter.click("ladder");
    CHECK(sorter.board() == first);
}

TEST_CASE("Continue takes up a Ball Sort board with its history, and after a win the campaign") {
    Sorter sorter;
    sorter.click("ladder");
    sorter.pour(3, 4);
    sorter.pour(2, 3);
    sorter.key("Z");
    sorter.start();
    sorter.click("continue");
    CHECK(sorter.facts().moves == std::vector<std::string>{"3>4"});
    sorter.key("Y");
    CHECK(sorter.board() == "ACCB,CAB,CBAA,B,-");

    sorter.sort_at_par();
    sorter.start();
    CHECK(sorter.button("continue").value().key == "Level 1: Easy 1");
    sorter.click("continue");
    CHECK(sorter.level() == "Easy 1");
}

TEST_CASE("Continue from a damaged Ball Sort board goes to the menu") {
    Sorter sorter;
    sorter.quit();
    sorter.mark_bookmark({.mode = "sort-ladder", .board = "AB?", .key = "1"});
    files::Progress(sorter.folder / "save").keep_attempt("AB?", {{"1>2"}, 1});
    sorter.start();
    sorter.click("continue");
    CHECK(sorter.screen() == "sort_menu");
    sorter.click("ladder");
    CHECK(sorter.facts().par == 9);
}

TEST_CASE("free play deals the chosen size, again and again", "[threads]") {
    Sorter sorter;
    for (const char* const name :
         {"colours_down", "colours_down", "capacity_down", "spares_down", "deal"}) {
        sorter.click(name);
    }
    sorter.wait_for_work();
    const std::string first = sorter.board();
    CHECK(size_of(tubes(first)) == sort::BoardSize{6, 1, 3});
    sorter.sort_at_par();
    sorter.click("next");
    sorter.wait_for_work();
    CHECK(sorter.board() != first);
    CHECK(size_of(tubes(sorter.board())) == sort::BoardSize{6, 1, 3});
}

TEST_CASE("Any size remembers the last choice, whatever is played after it", "[threads]") {
    Sorter sorter;
    for (const char* const name : {"colours_down", "capacity_down", "spares_up"}) {
        sorter.click(name);
    }
    sorter.send(ui::Pasted{"AAB,BBA,CCC,DDD,EEE,FFF,GGG,HHH,III,JJJ,KKK,LLL,MMM,-,-,-,-,-"});
    sorter.start();
    sorter.click("ball_sort");
    sorter.click("deal");
    sorter.wait_for_work();
    CHECK(size_of(tubes(sorter.board())) == sort::BoardSize{7, 3, 3});
}

TEST_CASE("Ball Sort's Daily is the day's board, and starts a streak") {
    Sorter sorter;
    sorter.today = deal::make_date(2027, 3, 15);
    sorter.click("daily");
    sorter.key("Return");
    CHECK(sorter.board() == "FCDB,FFAD,BCDA,FBED,EAEC,ECBA,-,-");
    sorter.sort_at_par();
    sorter.click("next");
    CHECK(sorter.screen() == "sort_daily");
    sorter.click("back");
    CHECK_THAT(sorter.words(), mentions("Solved: 1 day in a row"));
}

TEST_CASE("the Ball Sort menu and the title move on to the new day at midnight") {
    Sorter sorter;
    sorter.quit();
    sorter.mark_bookmark({.mode = "daily", .board = easy_code(9), .key = "2026-12-31"});
    sorter.mark_won(easy_code(9));
    files::Progress(sorter.folder / "save").set_settings({.reduced_motion = true});
    sorter.start();
    CHECK(sorter.words_on("daily") == "Daily\n31\nSolved\n");
    sorter.click("ball_sort");
    CHECK(sorter.view().changes_at < ui::never);
    CHECK_THAT(sorter.words(), mentions("31 December"));
    sorter.today = deal::make_date(2027, 1, 1);
    sorter.wait(60);
    CHECK_THAT(sorter.words(), mentions("1 January"));
    sorter.click("back");
    CHECK(sorter.words_on("daily") == "Daily\n1\nNew today\n");
}

TEST_CASE("a pasted Ball Sort board is played, and a faulty one is explained") {
    Sorter sorter;
    SECTION("good") {
        sorter.send(ui::Pasted{"1 1 2, 2 2 1, -\n"});
        CHECK(sorter.board() == "AAB,BBA,-");
    }
    SECTION("unsortable") {
        sorter.send(ui::Pasted{"ABAB,BABA"});
        CHECK_THAT(sorter.facts().says, mentions("cannot be sorted at all"));
    }
    SECTION("with nothing to show that it is meant for one") {
        sorter.send(ui::Pasted{"??AB ??BA"});
        CHECK_THAT(sorter.view().notice, mentions("hidden balls"));
        sorter.send(ui::Pasted{R"({"tubes": [[1, 1, 2], [2, 2, 3], [3, 3]]})"});
        CHECK(sorter.screen() == "sort_menu");
        CHECK_THAT(sorter.view().notice, mentions("colour 1 has 2 balls"));
    }
    SECTION("miscounted") {
        sorter.send(ui::Pasted{"ABCA,BBCA,CCA,-,-"});
        CHECK(sorter.screen() == "sort_menu");
        CHECK_THAT(sorter.view().notice, mentions("colour B has 3 balls"));
    }
}

} // namespace chimp::test
