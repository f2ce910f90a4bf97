#include "chimp/session/session.hpp"
#include "sort/boards.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/wait.hpp"

namespace chimp::test {
namespace {

using session::ChangeKind;
using session::Hint;
using session::Playback;
using LevelSession = session::Session<session::LevelGame>;

session::LevelAttempt trap_attempt(const Words& moves) {
    return {{puzzle({"y . . b", ". . . .", ". . . (g)"})}, {moves, moves.size()}};
}

void let_it_think(LevelSession& game) {
    wait_until([&] { return !game.advance() && !game.status().working; });
}

} // namespace

TEST_CASE("a session tells what each move, undo, redo and restart changed", "[threads]") {
    LevelSession game(trap_attempt({}), {});
    const Position start = game.attempt().position();
    CHECK_FALSE(game.undo());
    CHECK_FALSE(game.restart());

    const auto played = game.play({move_of("a1+d1")}).value();
    CHECK(played.before == start);
    CHECK(played.after == game.attempt().position());

    const auto undone = game.undo().value();
    CHECK(undone.kind == ChangeKind::undo);
    CHECK(undone.move == move_of("a1+d1"));
    CHECK(undone.before == played.after);
    CHECK(undone.after == start);
    CHECK(game.redo().value().after == played.after);
    CHECK_FALSE(game.redo());

    CHECK_FALSE(game.restart().value().move);
    CHECK(game.undo().value().after == played.after);
}

TEST_CASE("hints lead out of a dead end, then give the piece, then the move", "[threads]") {
    LevelSession game(trap_attempt({"a1-b1", "d1+b1", "b1-b3"}), {});
    let_it_think(game);
    for (const Hint expected : {Hint::back_on_track, Hint::piece, Hint::move, Hint::move}) {
        game.ask_for_hint();
        CHECK(game.advance());
        CHECK(game.status().hint == expected);
    }
    CHECK(game.hinted_move() == move_of("b1+d1"));
    CHECK(game.attempt().saved() == files::SavedAttempt{{"a1-b1", "d1+b1", "b1-b3"}, 1, true});

    game.undo();
    CHECK(game.status().hint == Hint::none);
}

TEST_CASE("a playback runs on a scratch attempt, and nothing can alter the real one", "[threads]") {
    LevelSession game(trap_attempt({"d1-d2", "a1-b1", "d2-d1", "b1+d1", "d1-d3"}), {});
    let_it_think(game);
    const files::SavedAttempt own = game.attempt().saved();

    REQUIRE(game.begin_playback(Playback::answer));
    game.step_playback();
    CHECK_FALSE(game.undo());
    CHECK_FALSE(game.restart());
    CHECK_FALSE(game.play({move_of("d1-d2")}));
    game.step_playback();
    CHECK(names_of(game.attempt().moves()) == Words{"a1+d1", "d1-d3"});
    CHECK_FALSE(game.status().won);

    CHECK(game.step_playback().value().kind == ChangeKind::swap);
    CHECK(game.status().won);
    CHECK(game.attempt().saved() == own);
}

TEST_CASE("a Ball Sort attempt taken up from a save knows where Fewest rose") {
    const Words pours{"1>3", "3>4", "2>1", "2>4"};
    session::Session<session::SortGame> game({{tubes("AAAB,BBBA,-,-")}, {pours, 3}}, {});
    game.redo();
    REQUIRE(game.status().won);
    REQUIRE(game.costly_moves().size() == 1);
    CHECK(game.costly_moves()[0].move == 2);
    CHECK(game.costly_moves()[0].fewest == 4);
}

} // namespace chimp::test
