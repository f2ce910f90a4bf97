#include "sitting.hpp"

#include "support/catch.hpp"
#include "ui/tubes/sorter.hpp"

namespace chimp::test {
namespace {

void drag_all(Sitting& game, const Words& moves) {
    for (const std::string& move : moves) {
        game.drag(move);
    }
}

/// Lets the playback run to its end, and returns the moves that it made.
Words watched_moves(Visit& game) {
    Words seen;
    for (const ui::Seconds deadline = game.now() + 120; game.view().play.value().watching;
         game.wait(0.25)) {
        REQUIRE(game.now() < deadline);
        seen = game.view().play.value().moves;
    }
    return seen;
}

} // namespace

TEST_CASE("a win can be watched and copied in a later run, until a better one", "[threads]") {
    const Words slow{"d1-d2", "a1-b1", "d2-d1", "b1+d1", "d1-d3"};
    const Words quick{"a1+d1", "d1-d3"};
    Sitting game(trap_level());
    CHECK_FALSE(game.button("watch_mine"));
    drag_all(game, slow);
    game.reopen();
    game.drag("d1-d2");
    game.click("watch_mine");
    CHECK_THAT(game.facts().says, mentions("Your best win"));
    CHECK(watched_moves(game) == slow);
    CHECK(game.facts().moves == Words{"d1-d2"});

    game.click("restart");
    drag_all(game, quick);
    game.click("restart");
    drag_all(game, slow);
    game.reopen();
    game.click("copy_moves");
    CHECK(game.copied_text() == game.facts().code + ": a1+d1 d1-d3");
    game.send(ui::KeyPress{.key = "R", .command = true});
    CHECK(watched_moves(game) == quick);
}

TEST_CASE("a win whose moves are unknown or do not win offers nothing to watch", "[threads]") {
    Sitting game(trap_level());
    const std::string code = game.facts().code;
    game.quit();
    game.mark_won(code, {2, 2, false, GENERATE(Words{}, Words{"a1+d1", "d1-d2"}, Words{"", "?"})});
    game.reopen();
    CHECK_FALSE(game.button("watch_mine"));
    CHECK_FALSE(game.button("copy_moves"));
    game.send(ui::KeyPress{.key = "R", .command = true});
    CHECK_FALSE(game.facts().watching);
}

TEST_CASE("a sorted board's pours can be watched and copied later", "[threads]") {
    Sorter game("ABA,BAB,-,-");
    game.sort_at_par();
    const Words pours = game.facts().moves;
    game.start("ABA,BAB,-,-");
    game.click("copy_moves");
    CHECK(game.copied_text().starts_with(pours.at(0) + " " + pours.at(1)));
    game.click("watch_mine");
    CHECK(watched_moves(game) == pours);
}

} // namespace chimp::test
