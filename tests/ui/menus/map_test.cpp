#include "visit.hpp"

#include "chimp/files/path.hpp"
#include "chimp/files/progress.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

using ui::Scene;
using ui::StoneKind;

/// Splits the test campaign into two chapters: levels 1 and 2, and levels 3 to 7.
Visit& with_chapters(Visit& visit) {
    put_file(visit.folder / "levels/pack.json", R"({"chapters": [
        {"name": "Low", "scene": "treetops", "levels": ["1.json", "2.json"]},
        {"name": "High", "scene": "clouds",
         "levels": ["3.json", "4.json", "5.json", "6.json", "7.json"]}]})");
    return visit;
}

void open_map(Visit& visit) {
    visit.start();
    visit.click("levels");
    visit.wait(5);
}

std::vector<StoneKind> stones(Visit& visit) {
    std::vector<StoneKind> kinds;
    std::ranges::transform(visit.view().all<ui::Stone>(), std::back_inserter(kinds),
                           &ui::Stone::kind);
    return kinds;
}

/// Returns how far the chimp's seat is from the nearest point of the trail, in stone radii.
float chimp_distance_from_trail(const ui::View& view) {
    const ui::Rect box = view.all<ui::Chimp>().at(0).box;
    const float radius = view.all<ui::Stone>().at(0).radius;
    float least = view.size.width;
    for (const ui::Trail& leg : view.all<ui::Trail>()) {
        for (const ui::Point point : leg.points) {
            least = std::min(least, length(point - ui::Point{box.centre().x, box.bottom()}));
        }
    }
    return least / radius;
}

bool chimp_is_over(Visit& visit, const std::string& button) {
    return std::abs(visit.view().all<ui::Chimp>().at(0).box.centre().x -
                    visit.button(button).value().box.centre().x) < 1;
}

TEST_CASE("the map shows a chapter's scene and stones, with three unsolved open", "[threads]") {
    Visit visit(7);
    with_chapters(visit).mark_won(easy_code(1), {1, 1, false});
    visit.mark_won(easy_code(3), {3, 1, false});
    open_map(visit);
    CHECK(visit.view().scene == Scene::treetops);
    CHECK(stones(visit) == std::vector{StoneKind::at_par, StoneKind::open});
    CHECK(chimp_is_over(visit, "level_2"));
    CHECK_THAT(visit.words(), mentions("Low   1/2") && mentions("Easy 2"));

    visit.click("next_page");
    CHECK(visit.view().scene == Scene::clouds);
    CHECK(stones(visit) == std::vector{StoneKind::solved, StoneKind::open, StoneKind::open,
                                       StoneKind::locked, StoneKind::locked});
    visit.click("level_6");
    CHECK(visit.screen() == "levels");
    visit.click("level_5");
    CHECK(visit.level() == "Easy 5");
    CHECK(visit.view().scene == Scene::clouds);
}

TEST_CASE("the trail leads off the window, but ends at the last level", "[threads]") {
    Visit visit(7);
    open_map(with_chapters(visit));
    const auto leaves_window = [&] {
        return std::ranges::any_of(visit.view().all<ui::Trail>(), [&](const ui::Trail& leg) {
            return leg.points.back().x > visit.view().size.width;
        });
    };
    CHECK(leaves_window());
    visit.click("next_page");
    CHECK_FALSE(leaves_window());
    CHECK(visit.view().all<ui::Trail>().back().points.back() ==
          visit.view().all<ui::Stone>().back().centre);
}

TEST_CASE("the arrows follow the trail into the next chapter, with a preview", "[threads]") {
    Visit visit(7);
    open_map(with_chapters(visit));
    visit.key("Right");
    visit.key("Right");
    CHECK(visit.view().focus == "level_3");
    CHECK(visit.view().all<ui::Thumbnail>().at(0).puzzle == easy_puzzle(3));
    visit.key("Return");
    CHECK(visit.level() == "Easy 3");
}

TEST_CASE("Up and Down climb a ladder, on which Left and Right do nothing", "[threads]") {
    Visit visit(0);
    std::filesystem::copy("levels", visit.folder / "levels");
    open_map(visit);
    for (int press = 0; press < 11; ++press) {
        visit.key("Right");
    }
    CHECK(visit.view().focus == "level_7");
    visit.key("Up");
    visit.key("Left");
    CHECK(visit.view().focus == "level_8");
    visit.key("Down");
    CHECK(visit.view().focus == "level_7");
}

TEST_CASE("after a win the chimp climbs along the trail, and the next level opens", "[threads]") {
    Visit visit(7);
    open_map(with_chapters(visit));
    visit.click("level_1");
    visit.win();
    CHECK(visit.view().all<ui::Banana>().size() == 1);
    visit.click("next");
    REQUIRE(visit.screen() == "levels");
    CHECK(chimp_is_over(visit, "level_1"));
    visit.wait(0.3);
    for (int moment = 0; moment < 12; ++moment) {
        visit.wait(0.1);
        CHECK_FALSE(chimp_is_over(visit, "level_1"));
        CHECK_FALSE(chimp_is_over(visit, "level_2"));
        CHECK(chimp_distance_from_trail(visit.view()) < 0.6F);
    }
    visit.wait(0.2);
    CHECK(chimp_is_over(visit, "level_2"));
    visit.wait(0.3);
    CHECK(visit.level() == "Easy 2");
}

TEST_CASE("with reduced motion there is no climb to wait for", "[threads]") {
    Visit visit(7);
    files::Progress(visit.folder / "save").set_settings({.reduced_motion = true});
    open_map(with_chapters(visit));
    visit.click("level_1");
    visit.win();
    visit.click("next");
    CHECK(visit.level() == "Easy 2");
}

TEST_CASE("a notice covers none of the map's header or strip", "[threads]") {
    Visit visit(7);
    open_map(with_chapters(visit));
    visit.send(
        ui::Resized{GENERATE(ui::Size{640, 480}, ui::Size{1280, 800}, ui::Size{700, 1100}), false});
    visit.send(ui::Pasted{"This is no level."});
    REQUIRE_FALSE(visit.view().notice.empty());
    const ui::Rect notice = visit.view().all<ui::Panel>().back().box;
    CHECK(notice.contains(visit.view().all<ui::Label>().back().box.centre()));
    CHECK(notice.y > visit.button("back").value().box.bottom());
    CHECK(notice.bottom() < visit.button("page_1").value().box.y);
}

TEST_CASE("a finished chapter gives a hat that lasts, and the trail goes on", "[threads]") {
    Visit visit(7);
    with_chapters(visit).mark_won(easy_code(1));
    open_map(visit);
    visit.click("level_2");
    visit.win();
    CHECK_THAT(visit.words(), mentions("Top banana!"));
    visit.click("next");
    visit.wait(60);
    CHECK_THAT(visit.words(), mentions("Chapter finished") && mentions("Bananas: 2 of 2"));
    visit.click("next");
    visit.wait(2);
    CHECK(visit.level() == "Easy 3");

    visit.start();
    CHECK(visit.view().scene == Scene::clouds);
    CHECK(visit.view().all<ui::Chimp>().at(0).hat == Scene::treetops);
    visit.click("levels");
    visit.click("hat");
    CHECK_FALSE(visit.view().all<ui::Chimp>().at(0).hat);
}

TEST_CASE("a double press on Next neither chooses a stone nor skips the chapter's card",
          "[threads]") {
    Visit visit(7);
    open_map(with_chapters(visit));
    visit.click("level_1");
    visit.win();
    visit.click("next");
    visit.click("level_1");
    visit.wait(2);
    REQUIRE(visit.level() == "Easy 2");
    visit.win();
    visit.key("Return");
    visit.key("Return");
    CHECK_THAT(visit.words(), mentions("Chapter finished"));
}

TEST_CASE("every way out of the last win leads to the ending", "[threads]") {
    Visit visit(7);
    for (int number = 1; number < 7; ++number) {
        visit.mark_won(easy_code(number));
    }
    open_map(with_chapters(visit));
    visit.click("level_7");
    visit.win();
    visit.key(GENERATE("Return", "Escape"));
    visit.wait(2);
    visit.key(GENERATE("Return", "Escape"));
    CHECK(visit.screen() == "ending");
}

TEST_CASE("any pack with chapters gets a map, with every level open", "[threads]") {
    Visit visit;
    put_easy_level(visit.folder / "pack/a.json", 20);
    put_file(visit.folder / "pack/b.json", "{");
    put_file(
        visit.folder / "pack/pack.json",
        R"({"chapters": [{"name": "Ice", "scene": "falls", "levels": ["a.json", "b.json"]}]})");
    visit.start(files::to_text(visit.folder / "pack"));
    CHECK(visit.view().scene == Scene::falls);
    CHECK(stones(visit) == std::vector{StoneKind::open, StoneKind::broken});
}

TEST_CASE("one screen eases into the next, unless motion is reduced", "[threads]") {
    Visit visit;
    const bool reduced = GENERATE(false, true);
    files::Progress(visit.folder / "save").set_settings({.reduced_motion = reduced});
    visit.start();
    visit.wait(5);
    visit.click("settings");
    CHECK((visit.view().arrival < 1) == !reduced);
    visit.wait(1);
    CHECK(visit.view().arrival == 1);
}

} // namespace
} // namespace chimp::test
