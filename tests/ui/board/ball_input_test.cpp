#include "sitting.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

using ui::Cue;
using ui::Phase;

std::vector<ui::Marker> markers(Sitting& game, ui::MarkerKind kind) {
    std::vector<ui::Marker> found = game.view().all<ui::Marker>();
    std::erase_if(found, [=](const ui::Marker& marker) { return marker.kind != kind; });
    return found;
}

} // namespace

TEST_CASE("a level is won by mouse and by touch, with its sounds in order", "[threads]") {
    const bool touch = GENERATE(false, true);
    Sitting game(trap_level());
    game.drag("a1+d1", touch);
    CHECK(game.cues() == std::vector{Cue::pick_up, Cue::roll, Cue::squash, Cue::pop});
    game.drag("d1-d3", touch);
    CHECK(game.cues() == std::vector{Cue::pick_up, Cue::roll, Cue::put_down, Cue::ring_filled,
                                     Cue::win, Cue::banana});
    CHECK(game.facts().won);
}

TEST_CASE("a squash shows a neck of the new colour, and easing off undoes it", "[threads]") {
    Sitting game(trap_level());
    const float cell = game.board().grid.cell;
    game.pointer(Phase::down, game.at("a1"));
    game.pointer(Phase::move, game.at("c1") + ui::Point{0.68F * cell, 0});
    for (const ui::SoftBall& ball : game.view().all<ui::SoftBall>()) {
        CHECK(ball.stretch.x < 0.85F);
    }
    CHECK(game.view().all<ui::Neck>().at(0).colour == Colour::green);
    game.pointer(Phase::move, game.at("c1"));
    CHECK(game.view().all<ui::Neck>().empty());
}

TEST_CASE("a bump pulses the shared mark and is explained", "[threads]") {
    Sitting game({"r . o (o)", "(r) . . ."});
    game.pointer(Phase::down, game.at("a1"));
    game.pointer(Phase::move, game.at("c1"));
    CHECK(game.view().all<ui::SoftBall>().at(0).pulsing == Colour::red);
    CHECK(game.heard(Cue::bump));
    CHECK_THAT(game.facts().says, mentions("Both have: red"));
}

TEST_CASE("a bump of tints, and one of mud, say why", "[threads]") {
    const auto [row, words] =
        GENERATE(std::pair{"rw . bw (bw)", "Both have: white"},
                 std::pair{"m . w (w)", "Mud mixes with nothing, not even white or black."},
                 std::pair{"k . mw (mw)", "not even white or black."});
    Sitting game({row});
    game.pointer(Phase::down, game.at("a1"));
    game.pointer(Phase::move, game.at("c1"));
    CHECK(game.heard(Cue::bump));
    CHECK_THAT(game.facts().says, mentions(words));
}

TEST_CASE("a ball is named while it is pointed at or held", "[threads]") {
    Sitting game({"ow . . bk", ". . . (bk)"});
    CHECK_THAT(game.words(), !mentions("peach") && !mentions("navy"));
    game.pointer(Phase::move, game.at("d1"));
    CHECK_THAT(game.words(), !mentions("peach") && mentions("navy"));
    game.pointer(Phase::down, game.at("a1"));
    game.pointer(Phase::move, game.at("d1"));
    CHECK_THAT(game.words(), mentions("peach") && !mentions("navy"));
}

TEST_CASE("a corner tried away from home is explained, also after letting go", "[threads]") {
    Sitting game(trap_level());
    game.pointer(Phase::down, game.at("a1"));
    game.pointer(Phase::move, game.at("b1"));
    game.pointer(Phase::move, game.at("b2"));
    game.pointer(Phase::up, game.at("b2"));
    CHECK(game.facts().moves == Words{"a1-b1"});
    CHECK_THAT(game.facts().says, mentions("turn only at its home"));
}

TEST_CASE("passing over the last ring does not win", "[threads]") {
    Sitting game({"r (r) ."});
    game.pointer(Phase::down, game.at("a1"));
    game.pointer(Phase::move, game.at("b1"));
    game.idle(1);
    CHECK_FALSE(game.facts().won);
    game.pointer(Phase::move, game.at("c1"));
    game.pointer(Phase::up, game.at("c1"));
    CHECK(game.facts().moves == Words{"a1-c1"});
}

TEST_CASE("escape, undo, a lost focus and a resize each drop the hold to no effect", "[threads]") {
    const ui::Intent interruption = GENERATE(values<ui::Intent>(
        {ui::KeyPress{"Escape"}, ui::KeyPress{"Z"}, ui::FocusLost{}, ui::Resized{{900, 700}}}));
    Sitting game(trap_level());
    game.drag("d1-d2");
    game.pointer(Phase::down, game.at("a1"));
    game.pointer(Phase::move, game.at("b1"));
    game.send(interruption);
    CHECK_FALSE(game.board().hold);
    game.pointer(Phase::up, game.at("b1"));
    CHECK(game.facts().moves == Words{"d1-d2"});
}

TEST_CASE("a click chooses a ball, and only a marker moves it", "[threads]") {
    Sitting game(trap_level());
    game.tap(game.at("a1"));
    CHECK(markers(game, ui::MarkerKind::stop).size() == 4);
    const ui::Marker push = markers(game, ui::MarkerKind::push).at(0);
    CHECK(push.colour == Colour::green);

    SECTION("a stop") {
        game.tap(game.at("a3"));
        CHECK(game.facts().moves == Words{"a1-a3"});
    }
    SECTION("the other ball") {
        game.tap(game.at("d1"));
        CHECK(game.facts().moves.empty());
        CHECK(game.board().chosen == cell_of("d1"));
    }
    SECTION("the push marker, on either side of the cell's edge") {
        game.tap(push.centre + ui::Point{GENERATE(-8.0F, 8.0F), 0});
        CHECK(game.facts().moves == Words{"a1+d1"});
    }
    SECTION("an empty cell") {
        game.tap(game.at("b2"));
        CHECK_FALSE(game.board().chosen);
    }
}

TEST_CASE("keys choose, pick up, push and put down", "[threads]") {
    Sitting game(trap_level());
    game.key("Tab");
    CHECK(game.board().chosen == cell_of("d1"));
    for (const char* key : {"Left", "Space", "Right", "Right"}) {
        game.key(key);
    }
    game.send(ui::KeyPress{.key = "Right", .repeat = true});
    CHECK(game.board().hold.value().rest == cell_of("c1"));
    game.idle(0.5);
    for (const char* key : {"Right", "Return", "Down", "Down", "Space"}) {
        game.key(key);
    }
    CHECK(game.facts().moves == Words{"a1+d1", "d1-d3"});
    CHECK(game.view().focus == "next");
}

TEST_CASE("a won board offers no markers to a mouse that lies over it", "[threads]") {
    Sitting game({"r (r) b"});
    game.pointer(Phase::move, game.at("c1"));
    for (const char* key : {"Space", "Right", "Space"}) {
        game.key(key);
    }
    game.tap(game.at("c1"));
    CHECK(game.facts().won);
    CHECK(markers(game, ui::MarkerKind::push).empty());
}

TEST_CASE("a ring under a ball of another colour keeps a badge", "[threads]") {
    Sitting game({"r(b) . b"});
    CHECK(markers(game, ui::MarkerKind::ring_badge).at(0).colour == Colour::blue);
}

TEST_CASE("a home dot keeps clear of a ring's badge", "[threads]") {
    Sitting game({"r(b) . b"});
    game.tap(game.at("a1"));
    CHECK(markers(game, ui::MarkerKind::ring_badge).at(0).centre.y > game.at("a1").y);
    CHECK(markers(game, ui::MarkerKind::home).at(0).centre.y < game.at("a1").y);
}

TEST_CASE("with reduced motion nothing moves by itself", "[threads]") {
    const bool reduced = GENERATE(false, true);
    Sitting game({"r . (r)"}, {.reduced_motion = reduced});
    game.tap(game.at("a1"));
    game.tap(game.at("c1"));
    CHECK((game.view().all<ui::SoftBall>().at(0).centre == game.at("c1")) == reduced);
    game.idle(0.6);
    CHECK(game.view().all<ui::Particle>().empty() == reduced);
}

} // namespace chimp::test
