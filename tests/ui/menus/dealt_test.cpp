#include "visit.hpp"

#include "chimp/files/share.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

files::Bookmark daily_bookmark(const std::string& date, int number) {
    return {.mode = "daily", .board = easy_code(number), .key = date};
}

TEST_CASE("a Daily finished after midnight counts for its own day", "[threads]") {
    Visit visit;
    visit.mark_bookmark(daily_bookmark("2026-12-30", 30));
    visit.mark_won(easy_code(30));
    visit.mark_bookmark(daily_bookmark("2026-12-31", 31));
    visit.start();
    visit.click("daily");
    CHECK_THAT(visit.words(), mentions("Streak 1"));
    visit.click("play");
    visit.today = deal::make_date(2027, 1, 1);
    visit.win();
    CHECK_THAT(visit.words(), mentions("2 days in a row!"));
    visit.click("next");
    CHECK_THAT(visit.words(), mentions("Streak 2"));

    visit.click("copy");
    CHECK(visit.copied_text() ==
          "Cheery Chimp Daily 2026-12-31\n1 move, at par \U0001F34C\n2 days in a row");
    visit.click("next_month");
    CHECK(visit.button("2027-01-01"));
    CHECK_FALSE(visit.button("2027-01-02"));
}

TEST_CASE("Endless deals white once asked, and How to play then tells of it", "[threads]") {
    Visit visit;
    visit.start();
    visit.click("how_to_play");
    CHECK_THAT(visit.words(), !mentions("White and black"));
    visit.key("Escape");
    visit.click("endless");
    visit.click("primaries_4");

    visit.start();
    visit.click("endless");
    visit.click("easy");
    visit.wait_for_work();
    const Puzzle dealt = files::read_code(visit.view().play.value().code).level.value().puzzle;
    CHECK(neutral_part(primaries_in(dealt)) == Colour::white);

    visit.start();
    visit.click("how_to_play");
    CHECK_THAT(visit.words(), mentions("White and black"));
}

TEST_CASE("the page keys and the wheel turn the calendar, as far as today", "[threads]") {
    Visit visit;
    visit.start();
    visit.click("daily");
    visit.key("PageUp");
    visit.send(ui::Scrolled{-3});
    CHECK(visit.button("2026-10-01"));
    visit.key("PageDown");
    CHECK(visit.button("2026-11-01"));
    visit.send(ui::Scrolled{1});
    visit.key("PageDown");
    CHECK(visit.button("2026-12-31"));
}

TEST_CASE("a calendar left open overnight moves on to the new day", "[threads]") {
    Visit visit;
    visit.start();
    visit.click("daily");
    CHECK_FALSE(visit.button("next_month").value().enabled);
    visit.today = deal::make_date(2027, 1, 1);
    visit.wait(60);
    CHECK_THAT(visit.words(), mentions("Today, 1 January"));
}

TEST_CASE("the calendar names the weekdays", "[threads]") {
    Visit visit;
    visit.start();
    visit.click("daily");
    CHECK_THAT(visit.words(), mentions("Mon\n") && mentions("Sun\n"));
    visit.click("2026-12-27");
    CHECK_THAT(visit.words(), mentions("Sunday, 27 December"));
    visit.click("2026-12-28");
    CHECK_THAT(visit.words(), mentions("Monday, 28 December"));
}

TEST_CASE("a past day is dealt, and Continue comes back to its board", "[threads]") {
    Visit visit;
    visit.start();
    visit.click("daily");
    visit.click("previous_month");
    visit.click("2026-11-02");
    visit.key("Return");
    visit.wait_for_work();
    REQUIRE(visit.level() == "Daily, 2 November");
    const Board dealt = visit.view().all<ui::Tray>().at(0).board;

    visit.start();
    visit.click("continue");
    CHECK(visit.view().all<ui::Tray>().at(0).board == dealt);
}

TEST_CASE("Endless resumes its board, and deals the next after a win", "[threads]") {
    Visit visit;
    visit.mark_bookmark(
        {.mode = "endless", .board = easy_code(9), .key = "9", .difficulty = "easy"});
    visit.start();
    visit.click("endless");
    CHECK(visit.button("easy").value().text == "Resume");
    visit.click("easy");
    visit.win();
    visit.click("next");
    visit.wait_for_work();
    CHECK(visit.view().play.value().par >= 3);
    CHECK(visit.view().play.value().par <= 5);
    visit.click("back");
    CHECK_THAT(visit.words(), mentions("1 solved"));
}

TEST_CASE("leaving during a deal drops it", "[threads]") {
    Visit visit;
    visit.start();
    visit.click("endless");
    visit.click("expert");
    visit.key("Escape");
    visit.wait(10);
    CHECK(visit.screen() == "endless");
    CHECK_FALSE(visit.view().working);
}

} // namespace
} // namespace chimp::test
