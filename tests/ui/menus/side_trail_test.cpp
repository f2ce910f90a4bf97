#include "visit.hpp"

#include "chimp/files/level.hpp"
#include "chimp/files/pack.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/progress.hpp"
#include "chimp/files/share.hpp"
#include "support/catch.hpp"
#include "support/sweep.hpp"

#include <random>
#include <set>

namespace chimp::test {
namespace {

constexpr const char* side_trail_manifest = R"({"chapters": [
    {"name": "Low", "scene": "forest", "levels": ["1.json", "2.json", "3.json", "4.json"],
     "side": ["8.json", "9.json"]},
    {"name": "High", "scene": "summit", "levels": ["5.json"]},
    {"name": "Beyond", "scene": "stars", "levels": ["6.json", "7.json"]}]})";

/// A campaign of five levels, a finale of two, and the side levels 1A and 1B.
struct SideVisit : Visit {
    explicit SideVisit(const std::vector<int>& won_at_par) : Visit(9) {
        put_file(folder / "levels/pack.json", side_trail_manifest);
        for (const int number : won_at_par) {
            mark_won(easy_code(number));
        }
    }

    void open_map() {
        start();
        click("levels");
        wait(5);
    }

    void win_and_go_on(const std::string& button) {
        click(button);
        win();
        click("next");
        wait(3);
    }

    ui::Stone stone(const std::string& number) {
        const std::vector<ui::Stone> stones = view().all<ui::Stone>();
        const auto found = std::ranges::find(stones, number, &ui::Stone::number);
        REQUIRE(found != stones.end());
        return *found;
    }
};

TEST_CASE("a chapter's bananas open its side levels, and a locked one says how many it wants",
          "[threads]") {
    SideVisit visit({1, 5});
    visit.mark_won(easy_code(2), {2, 1, false});
    visit.open_map();
    CHECK(visit.stone("1A").price == 2);
    CHECK(visit.stone("1B").price == 4);
    visit.click("level_8");
    CHECK(visit.view().notice == "2 bananas from this chapter open it.");

    visit.win_and_go_on("level_3");
    CHECK(visit.level() == "Easy 4");
    visit.key("Escape");
    CHECK(visit.stone("1A").kind == ui::StoneKind::open);
    CHECK(visit.stone("1B").kind == ui::StoneKind::locked);
}

TEST_CASE("an unsolved side trail keeps neither the hat nor the next chapter back", "[threads]") {
    SideVisit visit({1, 2, 3});
    visit.open_map();
    visit.win_and_go_on("level_4");
    CHECK_THAT(visit.words(), mentions("Chapter finished"));
    visit.click("next");
    visit.wait(3);
    CHECK(visit.level() == "Easy 5");
    CHECK(visit.settings().hat == "forest");
}

TEST_CASE("a side trail leads along itself to a keepsake, and then back to the main trail",
          "[threads]") {
    SideVisit visit({1, 2, 3, 4});
    visit.open_map();
    visit.click("page_1");
    CHECK_FALSE(visit.view().all<ui::Trophy>().at(0).is_earned);
    visit.win_and_go_on("level_8");
    REQUIRE(visit.level() == "Easy 9");
    CHECK(visit.view().all<ui::Label>().front().lead == "1B");
    visit.win();
    visit.click("next");
    visit.wait(3);
    CHECK_THAT(visit.words(), mentions("Side trail finished") && mentions("A golden acorn"));
    CHECK(visit.view().all<ui::Trophy>().at(0).is_earned);
    visit.click("next");
    visit.wait(3);
    CHECK(visit.level() == "Easy 5");
}

TEST_CASE("the peak keeps its ending, and opens the finale", "[threads]") {
    SideVisit visit({1, 2, 3, 4});
    visit.open_map();
    visit.click("page_3");
    visit.click("level_6");
    CHECK(visit.view().notice == "It opens when level 5 is solved.");
    visit.click("page_2");
    visit.win_and_go_on("level_5");
    visit.click("next");
    REQUIRE(visit.screen() == "ending");
    CHECK_THAT(visit.words(), mentions("5 / 5") && mentions("a way into the stars"));
    visit.click("levels");
    visit.click("page_3");
    CHECK(visit.stone("6").kind == ui::StoneKind::open);
}

TEST_CASE("the finale ends with all that the chimp has earned, and the credits", "[threads]") {
    const bool has_keepsake = GENERATE(false, true);
    SideVisit visit({1, 2, 3, 4, 5, 6, 8});
    if (has_keepsake) {
        visit.mark_won(easy_code(9), {2, 1, false});
    }
    visit.open_map();
    visit.win_and_go_on("level_7");
    visit.click("next");
    REQUIRE(visit.screen() == "finale");
    CHECK(visit.view().all<ui::Trophy>().empty());
    visit.wait(20);
    CHECK(visit.view().all<ui::Trophy>().size() == (has_keepsake ? 4 : 3));
    CHECK(visit.view().all<ui::Chimp>().at(0).hat == ui::Scene::stars);
    CHECK_THAT(visit.words(), mentions("Bananas: 8 of 9") && mentions("Quicksand"));
}

TEST_CASE("any pack has side trails, which are open and of any length", "[threads]") {
    Visit visit;
    std::string side;
    for (int number = 2; number <= 10; ++number) {
        side += files::level_text({easy_puzzle(number), "Easy " + std::to_string(number)}) + ',';
    }
    put_file(visit.folder / "gift.json",
             R"({"chapters": [{"side": [)" + side + R"(], "levels": [)" +
                 files::level_text({easy_puzzle(1), "Easy 1"}) + "]}]}");
    visit.start(files::to_text(visit.folder / "gift.json"));
    visit.click("page_3");
    CHECK(visit.view().all<ui::Stone>().back().number == "1I");
    visit.click("level_10");
    CHECK(visit.level() == "Easy 10");
}

// The last two tests have no [threads] tag: those above drive the same threads, and the whole
// campaign would keep ThreadSanitizer busy for minutes.
TEST_CASE(
    "a player who won the ninety keeps every banana and hat, and finds all the side trails open") {
    Visit visit(0);
    std::filesystem::copy("levels", visit.folder / "levels");
    {
        files::Progress progress(visit.folder / "save");
        for (const files::PackEntry& entry : files::read_pack("levels").entries) {
            if (!files::name_of(entry.path).starts_with("side-")) {
                progress.record_win(files::share_code(entry.reading.level.value().puzzle),
                                    {1, 1, false});
            }
        }
    }
    visit.start();
    visit.click("levels");
    CHECK(visit.view().scene == ui::Scene::stars);
    std::vector<ui::StoneKind> kinds;
    std::set<std::string> hats;
    for (int page = 1; page <= 9; ++page) {
        visit.click("next_page");
        std::ranges::transform(visit.view().all<ui::Stone>(), std::back_inserter(kinds),
                               &ui::Stone::kind);
        visit.click("hat");
        hats.insert(visit.settings().hat);
    }
    CHECK(std::ranges::count(kinds, ui::StoneKind::at_par) == 90);
    CHECK(std::ranges::count(kinds, ui::StoneKind::open) == 29);
    CHECK(hats.size() == 9);
}

TEST_CASE("the arrows reach every side stone of the campaign") {
    Visit visit(0);
    std::filesystem::copy("levels", visit.folder / "levels");
    visit.start();
    visit.send(ui::Resized{
        GENERATE(from_range(swept<ui::Size>({{640, 480}, {1280, 800}, {700, 1100}}))), false});
    visit.click("levels");
    for (int page = 1; page <= 8; ++page) {
        CAPTURE(page, visit.view().size.width);
        std::set<std::string> side_stones;
        for (const ui::Button& button : visit.view().all<ui::Button>()) {
            if (button.name.starts_with("level_") && std::stoi(button.name.substr(6)) > 94) {
                side_stones.insert(button.name);
            }
        }
        REQUIRE(side_stones.size() >= 3);
        // A fixed pseudo-random walk is restarted whenever it leaves the page.
        std::minstd_rand random(1);
        const ui::Scene scene = visit.view().scene.value();
        for (int press = 0; press < 3000 && !side_stones.empty(); ++press) {
            visit.key(std::array{"Left", "Right", "Up", "Down"}.at(random() % 4));
            while (visit.view().scene != scene) {
                visit.key(visit.view().scene < scene ? "PageDown" : "PageUp");
            }
            side_stones.erase(visit.view().focus);
        }
        CHECK(side_stones.empty());
        visit.click("next_page");
    }
}

} // namespace
} // namespace chimp::test
