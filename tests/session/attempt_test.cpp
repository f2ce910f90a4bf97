#include "chimp/session/level_game.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

session::LevelAttempt attempt_after(const Words& moves) {
    session::LevelAttempt attempt({puzzle({"y . b", ". . .", "r . (g)"})});
    for (const std::string& one : moves) {
        attempt.play(move_of(one));
    }
    return attempt;
}

} // namespace

TEST_CASE("letting go is free") {
    CHECK(names_of(attempt_after({"a1-b1", "b1+c1"}).moves()) == Words{"a1+c1"});
    CHECK(attempt_after({"a1-b1", "b1-a1"}).moves().empty());
    CHECK(names_of(attempt_after({"a3-b3", "a1-a2", "a2-a1", "b3-c3"}).moves()) == Words{"a3-c3"});
    CHECK(attempt_after({"a1-b1", "a3-a2", "b1+c1"}).moves().size() == 3);
    CHECK(attempt_after({"a1+c1", "c1-b1"}).moves().size() == 2);
}

TEST_CASE("a restart is undone and redone like a move") {
    session::LevelAttempt attempt = attempt_after({"a1-b1", "a3-a2"});
    const Position before = attempt.position();
    attempt.restart();
    attempt.restart();
    CHECK(attempt.position() == attempt.game().puzzle.start);
    CHECK(attempt.moves().empty());

    attempt.undo();
    CHECK(attempt.position() == before);
    attempt.redo();
    attempt.play(move_of("a1+c1"));
    CHECK(names_of(attempt.moves()) == Words{"a1+c1"});
    CHECK(attempt.position() == after(attempt.game().puzzle, {"a1+c1"}));
}

TEST_CASE("undo restores every position of a random attempt, and a saved one reads back") {
    for (std::uint32_t seed = 0; seed < 100; ++seed) {
        const Puzzle level = random_puzzle(seed);
        session::LevelAttempt attempt({level});
        for (std::size_t step = 0; step < 12; ++step) {
            const std::vector<Move> moves = legal_moves(level.board, attempt.position());
            if (moves.empty() || step == 7) {
                attempt.restart();
            } else {
                attempt.play(moves[(seed + step * step) % moves.size()]);
            }
        }
        for (; attempt.can_undo(); attempt.undo()) {
            REQUIRE(attempt.position() == after(level, names_of(attempt.moves())));
            session::LevelAttempt copy({level}, attempt.saved());
            REQUIRE(copy.saved() == attempt.saved());
            REQUIRE(copy.position() == attempt.position());
        }
    }
}

TEST_CASE("a saved attempt is taken up as far as it is legal") {
    const session::LevelAttempt attempt(attempt_after({}).game(),
                                        {{"a1-b1", "b1-b2", "a3-a2"}, 99, true});
    CHECK(attempt.saved() == files::SavedAttempt{{"a1-b1"}, 1, true});
}

} // namespace chimp::test
