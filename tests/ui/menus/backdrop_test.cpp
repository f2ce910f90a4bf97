#include "visit.hpp"

#include "support/catch.hpp"

#include "chimp/files/path.hpp"

namespace chimp::test {
namespace {

using Backdrop = std::pair<ui::Scene, bool>;

Backdrop in_full(ui::Scene scene) {
    return {scene, false};
}

Backdrop calmed(ui::Scene scene) {
    return {scene, true};
}

Backdrop backdrop_of(Visit& visit) {
    return {visit.view().scene.value(), visit.view().is_calmed};
}

/// The player is in the temple. The folder "pack" has a level at the falls, and one in the canopy,
/// as that is the second scene and an empty chapter does not count.
void put_temple_and_pack(const Visit& visit) {
    put_file(visit.folder / "levels/pack.json",
             R"({"chapters": [{"scene": "temple", "levels": ["1.json"]}]})");
    put_easy_level(visit.folder / "pack/a.json", 21);
    put_easy_level(visit.folder / "pack/b.json", 22);
    put_file(visit.folder / "pack/pack.json", R"({"chapters": [
        {"scene": "Falls", "levels": ["a.json"]}, {"levels": []}, {"levels": ["b.json"]}]})");
}

TEST_CASE("a screen with no scene of its own calms the one beneath it", "[threads]") {
    Visit visit;
    put_temple_and_pack(visit);
    visit.start();
    CHECK(backdrop_of(visit) == in_full(ui::Scene::temple));
    for (const char* menu : {"settings", "library", "editor", "how_to_play"}) {
        CAPTURE(menu);
        visit.click(menu);
        CHECK(backdrop_of(visit) == calmed(ui::Scene::temple));
        visit.click("back");
    }
    visit.click("ball_sort");
    CHECK(backdrop_of(visit) == in_full(ui::Scene::temple));
    visit.click("solve_mine");
    CHECK(backdrop_of(visit) == calmed(ui::Scene::temple));

    visit.start(files::to_text(visit.folder / "pack"));
    visit.click("edit_pack");
    visit.click("details");
    CHECK(backdrop_of(visit) == calmed(ui::Scene::falls));
}

TEST_CASE("Ball Sort's ladder goes through the scenes", "[threads]") {
    Visit visit;
    visit.start();
    visit.click("ball_sort");
    visit.click("ladder");
    CHECK(backdrop_of(visit) == in_full(ui::Scene::canopy));
}

TEST_CASE("a level file has its chapter's scene, or else the player's", "[threads]") {
    Visit visit;
    put_temple_and_pack(visit);
    visit.start(files::to_text(visit.folder / "pack/a.json"));
    CHECK(backdrop_of(visit) == in_full(ui::Scene::falls));

    visit.send(ui::Dropped{files::to_text(visit.folder / "pack/b.json")});
    CHECK(backdrop_of(visit) == in_full(ui::Scene::canopy));

    visit.start();
    visit.click("continue");
    CHECK(backdrop_of(visit) == in_full(ui::Scene::canopy));

    put_easy_level(visit.folder / "loose.json", 23);
    visit.send(ui::Dropped{files::to_text(visit.folder / "loose.json")});
    CHECK(backdrop_of(visit) == in_full(ui::Scene::temple));
}

TEST_CASE("the editors calm the scene of a level's chapter, and test play shows it", "[threads]") {
    Visit visit;
    put_temple_and_pack(visit);
    visit.start(files::to_text(visit.folder / "pack"), true);
    CHECK(backdrop_of(visit) == calmed(ui::Scene::falls));
    visit.click("level_2");
    visit.click("edit");
    CHECK(backdrop_of(visit) == calmed(ui::Scene::canopy));
    visit.click("play");
    CHECK(backdrop_of(visit) == in_full(ui::Scene::canopy));
}

} // namespace
} // namespace chimp::test
