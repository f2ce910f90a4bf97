#include "board/level_controller.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/text_width.hpp"
#include "support/wait.hpp"

namespace chimp::test {
namespace {

/// A board that demonstrates, with no screen around it.
struct Demonstrated {
    explicit Demonstrated(const Words& rows)
        : session(session::LevelAttempt(session::LevelGame{puzzle(rows)}), [] {}) {
        wait_until([this] {
            session.advance();
            return !session.status().working;
        });
        board.demonstrate(true);
    }

    ui::View at(ui::Seconds time) {
        env.now = time;
        board.advance(box);
        ui::View view;
        board.show(view, box, session);
        return view;
    }

    bool has_hand_at(ui::Seconds time) { return !at(time).all<ui::GhostHand>().empty(); }
    ui::Point centre(const char* cell) {
        return at(env.now).board.value().grid.centre(cell_of(cell));
    }

    files::Settings settings;
    ui::Environment env{settings, {}, rough_text_width};
    ui::Cues cues;
    ui::Rect box{0, 0, 800, 600};
    session::Session<session::LevelGame> session;
    ui::LevelController board{env, cues, session.attempt()};
};

} // namespace

TEST_CASE("after a pause a ghost hand drags the first move, and presses", "[threads]") {
    Demonstrated game({"y . b . (g)"});
    CHECK_FALSE(game.has_hand_at(3.9));
    CHECK(game.at(3.9).changes_at == 4);
    CHECK(game.at(4.3).all<ui::GhostHand>().at(0).fingertip == game.centre("a1"));
    const ui::GhostHand dragging = game.at(5.5).all<ui::GhostHand>().at(0);
    const ui::View pushed = game.at(7);
    CHECK(length(pushed.all<ui::GhostHand>().at(0).fingertip - game.centre("c1")) < 1);
    CHECK(pushed.all<ui::GhostHand>().at(0).pressure > dragging.pressure);
    CHECK(pushed.all<ui::Particle>().at(0).paint == ui::Paint{Colour::green});
    CHECK_FALSE(game.session.status().hinted);
}

TEST_CASE("the ghost hand comes three times, and then the board is still", "[threads]") {
    Demonstrated game({"r . . (r)"});
    int times = 0;
    bool was_there = false;
    ui::Seconds time = 0;
    for (; time < 60; time = std::max(time + 0.02, game.at(time).changes_at)) {
        const bool is_there = game.has_hand_at(time);
        times += is_there && !was_there ? 1 : 0;
        was_there = is_there;
    }
    CHECK(times == 3);
    CHECK(time == ui::never);
}

TEST_CASE("the ghost hand goes at any input, after a move, and when turned off", "[threads]") {
    Demonstrated game({"r . . (r)"});
    game.env.now = 2;
    game.board.demonstrate(true);
    REQUIRE(game.has_hand_at(5));
    SECTION("an input puts it off for another pause") {
        game.env.last_input = 5;
        CHECK(game.has_hand_at(9.5));
    }
    SECTION("a move") {
        game.board.follow(game.session.play({move_of("a1-b1")}).value());
    }
    SECTION("a ball in the hand") {
        game.board.point({ui::Phase::down, game.centre("a1")}, game.box);
    }
    SECTION("turned off") {
        game.board.demonstrate(false);
    }
    CHECK_FALSE(game.has_hand_at(6));
}

TEST_CASE("with reduced motion the ghost hand is a still picture", "[threads]") {
    Demonstrated game({"y . b . (g)"});
    game.settings.reduced_motion = true;
    REQUIRE(game.has_hand_at(4.1));
    CHECK(game.at(4.1).changes_at == ui::never);
    CHECK((game.at(4.1).items == game.at(6).items));
}

TEST_CASE("a board that cannot be won has nothing to demonstrate", "[threads]") {
    Demonstrated game({"r # (r)"});
    CHECK_FALSE(game.has_hand_at(5));
    CHECK(game.at(5).changes_at == ui::never);
}

} // namespace chimp::test
