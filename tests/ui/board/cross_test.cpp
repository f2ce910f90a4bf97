#include "sitting.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

std::vector<ui::Marker> signs(const ui::View& view, ui::MarkerKind kind, bool faint = false) {
    std::vector<ui::Marker> found = view.all<ui::Marker>();
    std::erase_if(found,
                  [=](const ui::Marker& one) { return one.kind != kind || one.faint != faint; });
    return found;
}

std::vector<ui::Rail> dotted_rails(const ui::View& view) {
    std::vector<ui::Rail> found = view.all<ui::Rail>();
    std::erase_if(found, [](const ui::Rail& rail) { return !rail.dotted; });
    return found;
}

/// On this board the yellow ball's home is c2.
Words crossroads() {
    return {". . . (g)", ". . y .", ". . . .", ". . b ."};
}

} // namespace

TEST_CASE("a chosen ball at home shows its dot beside it, and nothing fainter", "[threads]") {
    Sitting game(crossroads());
    CHECK(signs(game.view(), ui::MarkerKind::home).empty());
    game.tap(game.at("c2"));
    const ui::Point dot = signs(game.view(), ui::MarkerKind::home).at(0).centre;
    CHECK(game.board().grid.box(cell_of("c2")).contains(dot));
    CHECK(length(dot - game.at("c2")) > ui::ball_radius * game.board().grid.cell);
    CHECK_THAT(game.words(), mentions("At home: yellow"));
    CHECK(dotted_rails(game.view()).empty());
    CHECK(signs(game.view(), ui::MarkerKind::stop).size() == 5);
}

TEST_CASE("away from home a held or chosen ball shows the rest of its cross fainter", "[threads]") {
    Sitting game(crossroads());
    if (GENERATE(true, false)) {
        game.drag("c2-a2");
        game.tap(game.at("a2"));
    } else {
        game.pointer(ui::Phase::down, game.at("c2"));
        game.pointer(ui::Phase::move, game.at("a2"));
    }
    const ui::View view = game.view();
    REQUIRE(signs(view, ui::MarkerKind::home).size() == 1);
    CHECK(signs(view, ui::MarkerKind::home)[0].centre == game.at("c2"));
    CHECK(dotted_rails(view).size() == 2);
    CHECK(signs(view, ui::MarkerKind::stop).size() == 2);
    CHECK(signs(view, ui::MarkerKind::stop, true).size() == 2);
    CHECK(signs(view, ui::MarkerKind::push, true).at(0).colour == Colour::green);
}

TEST_CASE("one click round the corner makes both moves, by way of home", "[threads]") {
    Sitting game(crossroads());
    game.drag("c2-a2");
    game.drag("c4-d4");
    game.drag("d4-c4");
    game.tap(game.at("a2"));
    SECTION("a stop") {
        game.tap(game.at("c1"));
        CHECK(game.facts().moves == Words{"c2-c1"});
        for (int frame = 0; frame < 30; ++frame, game.wait(0.02)) {
            const ui::Point seen = game.view().all<ui::SoftBall>().back().centre;
            CHECK((seen.y == game.at("a2").y || seen.x == game.at("c1").x));
        }
    }
    SECTION("a push") {
        game.tap(signs(game.view(), ui::MarkerKind::push, true).at(0).centre);
        CHECK(game.facts().moves == Words{"c2+c4"});
    }
}

TEST_CASE("both moves of a turn are counted", "[threads]") {
    Sitting game(crossroads());
    game.drag("c2-a2");
    game.drag("c4-d4");
    game.tap(game.at("a2"));
    game.tap(game.at("c4"));
    CHECK(game.facts().moves == Words{"c2-a2", "c4-d4", "a2-c2", "c2-c4"});
}

TEST_CASE("no corner is shown where the ball cannot stop at home", "[threads]") {
    const auto [top, moves] = GENERATE(std::pair{". ~r . b", Words{"b1-a1"}},
                                       std::pair{". r . b", Words{"b1-a1", "d1-b1"}});
    Sitting game({top, "# (r) # #"});
    for (const std::string& move : moves) {
        game.drag(move);
    }
    game.tap(game.at("a1"));
    CHECK(dotted_rails(game.view()).empty());
    game.tap(game.at("b2"));
    CHECK(game.facts().moves == moves);
}

TEST_CASE("only a ring that holds its own colour has a tick", "[threads]") {
    Sitting game({"r(r) b(y) (b) y"});
    const std::vector<ui::Marker> ticks = signs(game.view(), ui::MarkerKind::tick);
    REQUIRE(ticks.size() == 1);
    CHECK(game.board().grid.box(cell_of("a1")).contains(ticks[0].centre));
    CHECK(game.view().all<ui::Tray>().at(0).is_shaped);
}

TEST_CASE("How to play shows a turn and new homes, in pictures that can be read", "[threads]") {
    const auto [size, least] =
        GENERATE(std::pair{ui::Size{600, 900}, 30.0F}, std::pair{ui::Size{1280, 800}, 45.0F},
                 std::pair{ui::Size{640, 480}, 22.0F});
    Sitting game(crossroads(), {.has_met_white = true});
    game.start();
    game.send(ui::Resized{size, false});
    game.click("how_to_play");
    const ui::View view = game.view();
    CHECK(dotted_rails(view).size() == 1);
    CHECK(signs(view, ui::MarkerKind::home).size() ==
          6); // Each lesson has one, and a split adds one.
    for (const ui::Tray& tray : view.all<ui::Tray>()) {
        CHECK(tray.grid.cell >= least);
        CHECK_FALSE(tray.is_shaped);
    }
}

} // namespace chimp::test
