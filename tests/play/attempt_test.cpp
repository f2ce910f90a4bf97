#include "chimp/play/level_attempt.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

play::LevelAttempt attempt_after(const Words& moves) {
    play::LevelAttempt attempt({puzzle({"y . b", ". . .", "r . (g)"})});
    for (const std::string& one : moves) {
        attempt.play(move_of(one));
    }
    return attempt;
}

} // namespace

TEST_CASE("letting go is free") {
    CHECK(attempt_after({"a1-b1", "b1+c1"}).history().moves() == Words{"a1+c1"});
    CHECK(attempt_after({"a1-b1", "b1-a1"}).history().moves().empty());
    CHECK(attempt_after({"a3-b3", "a1-a2", "a2-a1", "b3-c3"}).history().moves() == Words{"a3-c3"});
    CHECK(attempt_after({"a1-b1", "a3-a2", "b1+c1"}).history().moves().size() == 3);
    CHECK(attempt_after({"a1+c1", "c1-b1"}).history().moves().size() == 2);
}

TEST_CASE("a restart is undone and redone like a move") {
    play::LevelAttempt attempt = attempt_after({"a1-b1", "a3-a2"});
    const Position before = attempt.position();
    attempt.history().restart();
    attempt.history().restart();
    CHECK(attempt.position() == attempt.rules().puzzle.start);
    CHECK(attempt.history().moves().empty());

    attempt.history().undo();
    CHECK(attempt.position() == before);
    attempt.history().redo();
    attempt.play(move_of("a1+c1"));
    CHECK(attempt.history().moves() == Words{"a1+c1"});
    CHECK(attempt.position() == after(attempt.rules().puzzle, {"a1+c1"}));
}

TEST_CASE("undo restores every position of a random attempt, and a saved one reads back") {
    for (std::uint32_t seed = 0; seed < 100; ++seed) {
        const Puzzle level = random_puzzle(seed);
        play::LevelAttempt attempt({level});
        for (std::size_t step = 0; step < 12; ++step) {
            const std::vector<Move> moves = legal_moves(level.board, attempt.position());
            if (moves.empty() || step == 7) {
                attempt.history().restart();
            } else {
                attempt.play(moves[(seed + step * step) % moves.size()]);
            }
        }
        for (; attempt.history().can_undo(); attempt.history().undo()) {
            REQUIRE(attempt.position() == after(level, attempt.history().moves()));
            play::LevelAttempt copy({level});
            copy.restore(attempt.history().saved());
            REQUIRE(copy.history().saved() == attempt.history().saved());
            REQUIRE(copy.position() == attempt.position());
        }
    }
}

TEST_CASE("a saved attempt is taken up as far as it is legal") {
    play::LevelAttempt attempt = attempt_after({});
    attempt.restore({{"a1-b1", "b1-b2", "a3-a2"}, 99, true});
    CHECK(attempt.history().saved() == files::SavedAttempt{{"a1-b1"}, 1, true});
}

} // namespace chimp::test
