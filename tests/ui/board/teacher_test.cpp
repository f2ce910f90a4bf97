#include "sitting.hpp"
#include "support/catch.hpp"
#include "ui/menus/button_fit.hpp"

#include "chimp/files/level.hpp"
#include "chimp/files/progress.hpp"

namespace chimp::test {
namespace {

void write_words(Sitting& game) {
    files::Level level{puzzle(trap_level()), "Wordy"};
    level.tip = "Green is wanted.";
    level.hint = "Who should push?";
    put_file(game.file(), files::level_text(level));
    game.reopen();
}

} // namespace

TEST_CASE("the chimp says the tip, and the written hint is free", "[threads]") {
    Sitting game(trap_level());
    write_words(game);
    CHECK(game.facts().says == "Green is wanted.");
    game.key("H");
    CHECK(game.facts().says == "Who should push?");
    CHECK(game.facts().hint_step == 0);
    CHECK_THAT(game.view().notice, mentions("costs the banana"));

    const bool asks_again = GENERATE(false, true);
    if (asks_again) {
        game.key("H");
        CHECK(game.facts().hint_step == 1);
        CHECK(game.view().notice.empty());
    }
    game.drag("a1+d1");
    game.drag("d1-d3");
    game.idle(2);
    CHECK(game.view().all<ui::Banana>().empty() == asks_again);
}

TEST_CASE("at a dead end too the written hint comes first, and the next one's cost is shown",
          "[threads]") {
    Sitting game(trap_level());
    write_words(game);
    game.drag("d1+a1");
    const auto bananas = [&] {
        return std::ranges::count(game.view().all<ui::Symbol>(), ui::Icon::banana,
                                  &ui::Symbol::icon);
    };
    CHECK(bananas() == 0);
    game.key("H");
    CHECK(game.facts().says == "Who should push?");
    CHECK(game.facts().dead_end);
    CHECK(bananas() == 1);
    game.key("H");
    CHECK_THAT(game.facts().says, mentions("Back on track"));
}

TEST_CASE("the tooltip on Hint hides no button") {
    Sitting game(trap_level());
    game.send(ui::Resized{{1280, 800}});
    game.pointer(ui::Phase::move, game.button("hint").value().box.centre());
    const std::vector<ui::Panel> panels = game.view().all<ui::Panel>();
    const auto tooltip = std::ranges::find(panels, ui::Surface::tag, &ui::Panel::surface);
    REQUIRE(tooltip != panels.end());
    for (const ui::Button& button : game.view().all<ui::Button>()) {
        CAPTURE(button.name);
        CHECK_FALSE(boxes_overlap(tooltip->box, button.box));
    }
}

TEST_CASE("Fewest is explained the first time that it rises, and never again", "[threads]") {
    Sitting game(trap_level());
    game.drag("d1-d2");
    CHECK_THAT(game.facts().says, mentions("Fewest went up"));
    game.key("Z");
    game.reopen();
    game.drag("d1-d2");
    CHECK_THAT(game.facts().says, !mentions("Fewest went up"));
}

TEST_CASE("Review shows the move that was better", "[threads]") {
    Sitting game(trap_level());
    for (const char* move : {"d1-d2", "a1-b1", "d2-d1", "b1+d1", "d1-d3"}) {
        game.drag(move);
    }
    game.click("review");
    const ui::Seconds deadline = game.now() + 120;
    while (game.facts().watching && game.facts().hint_move.empty()) {
        REQUIRE(game.now() < deadline);
        game.idle(0.1);
    }
    CHECK(game.facts().hint_move == "a1+d1");
    CHECK_THAT(game.facts().says, mentions("This was better"));
}

TEST_CASE("a dead end that mud made says so", "[threads]") {
    Sitting game({"r . y . b", ". . (o) . (b)"});
    game.drag("a1+c1");
    game.drag("c1+e1");
    CHECK_THAT(game.facts().says, mentions("That made mud"));
}

TEST_CASE("with warnings off, a dead end looks like any other position", "[threads]") {
    Sitting game(trap_level(), {.fewest_once_solved = false, .dead_end_warnings = false});
    CHECK_THAT(game.words(), mentions("Fewest 2+"));
    game.drag("d1+a1");
    CHECK_THAT(game.words(), mentions("Fewest 2+"));
    CHECK(game.view().all<ui::Chimp>().at(0).mood == ui::Mood::calm);
}

TEST_CASE("after the lessons, the player is told once that there can be less help", "[threads]") {
    Visit visit(2);
    put_file(visit.folder / "levels/pack.json", R"({"chapters": [
        {"name": "One", "levels": ["1.json"]}, {"name": "Two", "levels": ["2.json"]}]})");
    files::Progress(visit.folder / "save").set_settings({.fewest_once_solved = false});
    visit.mark_won(easy_code(1));
    for (const bool is_first_time : {true, false}) {
        visit.start();
        visit.click("continue");
        CHECK((visit.view().notice.find("less help") != std::string::npos) == is_first_time);
    }
}

} // namespace chimp::test
