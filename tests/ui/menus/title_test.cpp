#include "visit.hpp"

#include "support/catch.hpp"

namespace chimp::test {

TEST_CASE("the title's one yellow button says where it leads", "[threads]") {
    Visit visit;
    visit.start();
    const auto buttons = visit.view().all<ui::Button>();
    CHECK(std::ranges::count(buttons, ui::Emphasis::primary, &ui::Button::emphasis) == 1);
    CHECK(visit.button("continue").value().text == "Play");
    CHECK(visit.button("continue").value().key == "Level 1: Easy 1");

    visit.click("continue");
    visit.win();
    visit.start();
    CHECK(visit.button("continue").value().text == "Continue");
    CHECK(visit.button("continue").value().key == "Level 2: Easy 2");
    CHECK(std::ranges::count(visit.view().all<ui::Stone>(), "2", &ui::Stone::number) == 1);
}

TEST_CASE("the title is still at launch, and throws its balls for a player who comes back") {
    Visit visit;
    visit.start();
    visit.wait(0.05);
    const std::vector<ui::SoftBall> at_launch = visit.view().all<ui::SoftBall>();
    visit.click("settings");
    visit.click("back");
    CHECK(visit.view().all<ui::SoftBall>() != at_launch);
    visit.wait(1);
    CHECK(visit.view().all<ui::SoftBall>() == at_launch);
}

TEST_CASE("Tab goes through the title's tiles, and then names each corner symbol", "[threads]") {
    Visit visit;
    visit.start();
    for (const char* name : {"levels", "daily", "endless", "ball_sort", "editor", "library"}) {
        visit.key("Tab");
        CHECK(visit.view().focus == name);
    }
    for (const char* tip : {"Players", "What you have done", "How to play", "Settings", "Quit"}) {
        CHECK_THAT(visit.words(), !mentions(tip));
        visit.key("Tab");
        CHECK_THAT(visit.words(), mentions(tip));
    }
}

} // namespace chimp::test
