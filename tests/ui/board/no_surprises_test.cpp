#include "sitting.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

using ui::Phase;

Words mixing_row() {
    return {"y . b . (g)"};
}

Words grand_tour() {
    return {". [b] . . (o) .", "# . o . . #", "# . (r) . . #", "# . b . . #", ". [b] . r (b) ."};
}

/// Moves the pointer in small steps, slowly enough for any push on the way to be made.
void glide(Sitting& game, ui::Point from, ui::Point to) {
    constexpr int steps = 40;
    for (int step = 1; step <= steps; ++step) {
        game.pointer(Phase::move, between(from, to, static_cast<float>(step) / steps));
    }
}

void press_right_button(Sitting& game, Phase phase, ui::Point at) {
    game.send(ui::Pointer{.phase = phase, .at = at, .secondary = true});
}

ui::Point centre_of(Sitting& game, const std::string& button) {
    return game.button(button).value().box.centre();
}

} // namespace

TEST_CASE("keys and the pad make the same moves at any speed", "[threads]") {
    const ui::Seconds apart = GENERATE(0.0, 0.02, 0.06, 0.15, 1.0);
    const bool by_pad = GENERATE(false, true);
    Sitting game(mixing_row());
    for (const char press : std::string("SRRSRRS")) {
        const bool is_right = press == 'R';
        game.send(by_pad
                      ? ui::Intent(ui::PadPress{is_right ? ui::PadButton::right : ui::PadButton::a})
                      : ui::KeyPress{is_right ? "Right" : "Space"},
                  apart);
    }
    CHECK(game.facts().moves == Words{"a1+c1", "c1-e1"});
}

TEST_CASE("a quick second arrow pushes a ball that is still crossing ice", "[threads]") {
    Sitting game({"y ~ ~ ~ ~ ~ b (g)"});
    for (const char* key : {"Space", "Right", "Right"}) {
        game.send(ui::KeyPress{key}, 0.01);
    }
    CHECK(game.facts().moves == Words{"a1+g1"});
}

TEST_CASE("a pointer away from the ball's line never pushes", "[threads]") {
    Sitting game(grand_tour());
    // The drag ends on either side of the diagonal, so the ball sets off along each of its lines.
    const ui::Point to = game.at("e4") + ui::Point{GENERATE(-6.0F, 0.0F, 6.0F), 0};
    game.pointer(Phase::down, game.at("c2"));
    glide(game, game.at("c2"), to);
    game.idle(2);
    CHECK(game.view().all<ui::Neck>().empty());
    game.pointer(Phase::up, to);
    CHECK(game.board().balls.size() == 3);
}

TEST_CASE("a pointer that has strayed is told so, and pushes once it is back", "[threads]") {
    const std::string row = GENERATE("y . b (g)", "g . [y] (y)");
    Sitting game({row, ". . . .", "(r) . . r"});
    const ui::Point target = game.at("c1");
    game.pointer(Phase::down, game.at("a1"));
    glide(game, game.at("a1"), game.at("c2"));
    game.idle(1);
    CHECK(game.facts().moves.empty());
    CHECK_THAT(game.facts().says, mentions("stay on its line"));
    game.pointer(Phase::move, between(target, game.at("c2"), 0.6F));
    game.idle(0.3);
    CHECK(game.facts().moves == Words{"a1+c1"});
}

TEST_CASE("a flick past a ball or a filter rests, and the chimp says why", "[threads]") {
    const auto [row, words] = GENERATE(std::pair{"y . b . (g)", "Keep pushing"},
                                       std::pair{"g . [y] . (y)", "until it goes through"},
                                       std::pair{"y ~ ~ ~ b (g)", "until they pop"},
                                       std::pair{"r ~ ~ ~ o(o) (r)", "Both have: red"});
    Sitting game({row}, {.dead_end_warnings = false});
    const ui::Point beyond = game.at("f1");
    game.pointer(Phase::down, game.at("a1"));
    if (GENERATE(true, false)) {
        game.pointer(Phase::move, beyond);
    }
    game.pointer(Phase::up, beyond);
    game.idle(1);
    CHECK(move_of(game.facts().moves.at(0)).kind == MoveKind::roll);
    CHECK_THAT(game.facts().says, mentions(words));
}

TEST_CASE("a ball that is set down beside another draws no remark", "[threads]") {
    Sitting game(mixing_row());
    game.pointer(Phase::down, game.at("a1"));
    game.pointer(Phase::up, between(game.at("b1"), game.at("c1"), 0.45F));
    CHECK_THAT(game.facts().says, !mentions("Keep pushing"));
}

TEST_CASE("in whatever order both buttons are let go, nothing stays held", "[threads]") {
    // A capital letter presses the left or right button, and a small one releases it.
    const std::string order = GENERATE("RLrl", "RLlr", "LRrl", "LRlr", "RrLl", "LRrRlr");
    Sitting game(mixing_row());
    for (const char step : order) {
        game.send(ui::Pointer{.phase = step < 'a' ? Phase::down : Phase::up,
                              .at = game.at("a1"),
                              .secondary = step == 'R' || step == 'r'});
    }
    CHECK_FALSE(game.board().hold);
    game.pointer(Phase::move, game.at("c1"));
    game.idle(1);
    CHECK(game.facts().moves.empty());
    game.drag("a1+c1");
    CHECK(game.facts().moves == Words{"a1+c1"});
}

TEST_CASE("a right button whose release is lost does not block the left", "[threads]") {
    Sitting game(mixing_row());
    press_right_button(game, Phase::down, game.at("b1"));
    game.click("hint");
    CHECK(game.facts().hint_step == 1);
}

TEST_CASE("WASD and the keypad are arrows", "[threads]") {
    const bool keypad = GENERATE(false, true);
    Sitting game({". . . (r)", ". r . .", ". . . ."});
    game.key("Space");
    Words rests;
    for (const char key : std::string(keypad ? "8228644" : "WSSWDAA")) {
        game.send(ui::KeyPress{.key = std::string(1, key), .keypad = keypad});
        rests.push_back(name(game.board().hold.value().rest));
    }
    CHECK(rests == Words{"b1", "b2", "b3", "b2", "c2", "b2", "a2"});
}

TEST_CASE("a letter that is bound, and a digit of the top row, are no arrows", "[threads]") {
    Sitting game(mixing_row(), {.keys = {{"hint", {"D"}}}});
    game.key("Space");
    game.key("6");
    CHECK(game.board().hold.value().rest == cell_of("a1"));
    game.key("D");
    CHECK(game.facts().hint_step == 1);
}

TEST_CASE("Undo and Redo repeat under a held mouse, and letting go adds nothing", "[threads]") {
    Sitting game({"r . . (r)", "b . . (b)"});
    const Words played{"a1-b1", "a2-b2", "b1-c1", "b2-c2"};
    for (const std::string& move : played) {
        game.drag(move);
    }
    game.pointer(Phase::down, centre_of(game, "undo"));
    CHECK(game.view().changes_at < game.now() + 0.5);
    game.wait(0.45);
    game.wait(0.15);
    game.pointer(Phase::up, centre_of(game, "undo"));
    CHECK(game.facts().moves.size() == 2);

    game.pointer(Phase::down, centre_of(game, "redo"));
    SECTION("held to the end") {
        game.idle(1);
        CHECK(game.facts().moves == played);
    }
    SECTION("not while the pointer is off the button") {
        game.pointer(Phase::move, game.at("a1"));
        game.idle(1);
        CHECK(game.facts().moves.size() == 2);
    }
    game.idle(1);
    CHECK(game.view().changes_at > game.now());
}

TEST_CASE("a mouse held on Undo pauses on leaving a dead end", "[threads]") {
    Sitting game(trap_level());
    for (const char* move : {"a1-b1", "d1+b1", "b1-b3"}) {
        game.drag(move);
    }
    game.pointer(Phase::down, centre_of(game, "undo"));
    game.idle(1.1);
    CHECK(game.facts().moves == Words{"a1-b1"});
    game.idle(0.6);
    CHECK(game.facts().moves.empty());
}

} // namespace chimp::test
