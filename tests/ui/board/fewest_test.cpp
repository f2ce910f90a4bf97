#include "sitting.hpp"
#include "support/catch.hpp"

#include "chimp/files/progress.hpp"

namespace chimp::test {
namespace {

/// A new player, whose campaign has the trap level as the only level of chapter 2.
struct SecondChapter : Sitting {
    SecondChapter() : Sitting(trap_level(), {}) {
        quit();
        std::filesystem::copy(file(), folder / "levels" / "2.json");
        put_file(folder / "levels/pack.json", R"({"chapters": [
            {"name": "One", "levels": ["1.json"]}, {"name": "Two", "levels": ["2.json"]}]})");
        start();
        click("levels");
        key("PageDown");
        click("level_2");
        wait_for_work();
        wait(20);
        cues();
    }

    /// Returns what is shown around the board, once everything has come to rest.
    std::vector<ui::Item> surroundings() {
        pointer(ui::Phase::move, {1, 1});
        idle(2);
        std::vector<ui::Item> items = view().items;
        std::erase_if(items, [](const ui::Item& item) {
            return std::holds_alternative<ui::SoftBall>(item) ||
                   std::holds_alternative<ui::Rail>(item) ||
                   std::holds_alternative<ui::Marker>(item);
        });
        return items;
    }
};

bool has_fewest(Visit& visit) {
    return std::ranges::count(visit.view().all<ui::Counter>(), "Fewest", &ui::Counter::name) > 0;
}

TEST_CASE("on an unsolved level of chapter 2, a wasted move looks and sounds like a best one",
          "[threads]") {
    // Both moves roll a ball by one cell, and the first is the start of a push.
    SecondChapter best;
    best.drag("a1-b1");
    SecondChapter wasted;
    wasted.drag("a1-a2");
    REQUIRE(best.facts().fewest == 2);
    REQUIRE(wasted.facts().fewest > 2);
    CHECK(best.surroundings() == wasted.surroundings());
    CHECK(best.cues() == wasted.cues());
    CHECK_FALSE(has_fewest(wasted));
}

TEST_CASE("a new player sees Fewest in the first chapter, and later once a level is solved",
          "[threads]") {
    SecondChapter game;
    CHECK_FALSE(has_fewest(game));
    game.drag("a1+d1");
    game.drag("d1-d3");
    game.idle(2);
    game.click("restart");
    CHECK(has_fewest(game));
    game.drag("a1-a2");
    CHECK_THAT(game.facts().says, mentions("Fewest went up"));

    Visit fresh;
    fresh.start();
    fresh.click("continue");
    CHECK(has_fewest(fresh));
}

TEST_CASE("a dead end is called at once while Fewest is hidden", "[threads]") {
    SecondChapter game;
    game.drag("d1+a1");
    CHECK(game.facts().dead_end);
    CHECK(game.heard(ui::Cue::dead_end));
    CHECK_THAT(game.facts().says, mentions("Dead end!"));
}

TEST_CASE("a player who has won before is told once why Fewest is missing", "[threads]") {
    Sitting game(trap_level(), {});
    CHECK(game.view().notice.empty());
    game.quit();
    game.mark_won(easy_code(1));
    game.reopen();
    CHECK_THAT(game.view().notice, mentions("once a level is solved"));
    game.reopen();
    CHECK(game.view().notice.empty());
}

TEST_CASE("Ball Sort and a test play show Fewest from the start", "[threads]") {
    Visit visit;
    visit.start("ABA,BAB,-");
    CHECK(has_fewest(visit));
    visit.start(easy_code(9), true);
    visit.click("play");
    CHECK(has_fewest(visit));
}

TEST_CASE("Settings goes through Never, Always and Once solved", "[threads]") {
    Sitting game(trap_level(), {});
    for (const std::string choice : {"Never", "Always", "Once solved"}) {
        game.start();
        game.click("settings");
        game.click("show_fewest");
        CHECK(game.button("show_fewest").value().key == choice);
        game.reopen();
        CHECK(has_fewest(game) == (choice == "Always"));
    }
}

TEST_CASE("a released save keeps showing Fewest always, or never", "[threads]") {
    const bool is_hidden = GENERATE(false, true);
    Visit visit;
    put_file(visit.folder / "save/save.json",
             std::string(R"({"format": 1, "settings": {"hide_fewest": )") +
                 (is_hidden ? "true}}" : "false}}"));
    for (int run = 0; run < 2; ++run) {
        visit.start(easy_code(9));
        CHECK(has_fewest(visit) == !is_hidden);
    }
}

TEST_CASE("at a dead end a refused push is still explained, and the ring's frame lies underneath",
          "[threads]") {
    Sitting game({"b # # # (mw)", "y . r . w"});
    for (const char* move : {"a1+a2", "a2+c2", "c2-d2"}) {
        game.drag(move);
    }
    REQUIRE(game.facts().dead_end);
    game.pointer(ui::Phase::down, game.at("d2"));
    game.pointer(ui::Phase::move, game.at("e2"));
    game.idle(1);
    CHECK(game.facts().says == "Dead end! Mud mixes with nothing, not even white or black.");

    const std::vector<ui::Item> items = game.view().items;
    const auto first_of = [&]<class Kind>(const Kind& /*kind*/) {
        return std::ranges::find_if(
            items, [](const ui::Item& item) { return std::holds_alternative<Kind>(item); });
    };
    CHECK(first_of(ui::Highlight{}) < first_of(ui::SoftBall{}));
}

} // namespace
} // namespace chimp::test
