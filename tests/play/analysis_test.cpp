#include "chimp/play/analysis.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

/// An attempt with a solver that is always waited for.
class Analysed {
public:
    explicit Analysed(const Puzzle& level, std::size_t budget = solve::Budget{}.positions)
        : attempt({level}), analysis(level, {}, budget) {}

    play::Prospect then(const Words& moves) {
        for (const std::string& one : moves) {
            attempt.play(move_of(one));
        }
        for (analysis.follow(attempt.position()); analysis.working();
             analysis.follow(attempt.position())) {
            std::this_thread::yield();
        }
        return analysis.prospect(attempt, attempt.history().done());
    }

    Words answer() const { return names(analysis.answer(attempt, attempt.history().done())); }

    play::LevelAttempt attempt;
    play::Analysis analysis;
};

constexpr play::Prospect lost_prospect{.lost = true};

} // namespace

TEST_CASE("Fewest is par on a perfect line, rises on a wasted move and ends at a dead end",
          "[threads]") {
    Analysed game(puzzle({"y . . b", ". . . .", ". . . (g)"}));
    CHECK(game.analysis.prospect(game.attempt, 0) == play::Prospect{});
    CHECK(game.then({}).fewest == 2);

    SECTION("stopping short") {
        CHECK(game.then({"a1-b1"}).fewest == 2);
        CHECK(game.answer() == Words{"b1+d1", "d1-d3"});
    }
    SECTION("a wasted move") {
        CHECK(game.then({"d1-c1", "a1-b1"}).fewest == 5);
    }
    SECTION("a wrong push") {
        CHECK(game.then({"d1+a1"}) == lost_prospect);
        CHECK(game.answer().empty());
        CHECK(game.analysis.cause().value().ring == cell_of("d3"));
        game.attempt.history().undo();
        CHECK(game.then({}).fewest == 2);
        CHECK_FALSE(game.analysis.cause());
    }
}

TEST_CASE("following the answer finishes in Fewest at most, from any roll", "[threads]") {
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        const Puzzle level = random_puzzle(seed);
        for (const Move opening : legal_moves(level.board, level.start)) {
            Analysed game(level);
            if (const std::optional<int> fewest = game.then({name(opening)}).fewest) {
                const Words answer = game.answer();
                const bool takes_back = !answer.empty() && continues(opening, move_of(answer[0])) &&
                                        !joined(opening, move_of(answer[0]));
                game.then(answer);
                REQUIRE(game.attempt.won());
                REQUIRE(static_cast<int>(game.attempt.history().moves().size()) ==
                        *fewest - (takes_back ? 2 : 0));
            }
        }
    }
}

TEST_CASE("a level too big to map claims only what is proved, and is tried after each push",
          "[threads]") {
    const Puzzle level = puzzle({"y . . b", ". . . .", ". . . (g)"});
    SECTION("with a first win in reach, par is known") {
        Analysed game(level, 20);
        CHECK(game.then({}).fewest == 2);
        CHECK(game.then({"a1-b1"}).fewest == 2);
        CHECK(game.then({"d1-d2"}) == play::Prospect{});
    }
    SECTION("after any roll, a near win still gives a hint") {
        Analysed game(level, 25);
        CHECK(game.then({"a1-a2"}) == play::Prospect{});
        CHECK(game.answer() == Words{"a2-a1", "a1+d1", "d1-d3"});
    }
    SECTION("with none, a push may still bring a map") {
        Analysed game(level, 6);
        CHECK(game.then({}) == play::Prospect{});
        CHECK(game.then({"d1+a1"}) == lost_prospect);
        game.attempt.history().undo();
        game.analysis.follow(game.attempt.position());
        CHECK_FALSE(game.analysis.working());
        CHECK(game.analysis.prospect(game.attempt, 1) == lost_prospect);
        CHECK(game.then({}) == play::Prospect{});
        CHECK(game.then({"a1+d1"}).fewest == 2);
    }
}

TEST_CASE("a huge but easy level has its par before the long survey ends", "[threads]") {
    Words rows(max_side, ". . . . . . . . . . . .");
    rows[0] = "r (r) y . b . r . y . b .";
    rows[5] = ". y . b . r . y . b . r";
    Analysed game(puzzle(rows));
    while (!game.analysis.prospect(game.attempt, 0).fewest) {
        game.analysis.follow(game.attempt.position());
    }
    CHECK(game.analysis.prospect(game.attempt, 0).fewest == 1);
    CHECK(game.analysis.working());
}

TEST_CASE("a small budget never gives a wrong answer", "[threads]") {
    for (std::uint32_t seed = 0; seed < 80; ++seed) {
        const Puzzle level = random_puzzle(seed);
        Analysed whole(level);
        Analysed cramped(level, 5 + seed % 40);
        for (std::size_t step = 0; step < 6; ++step) {
            const std::vector<Move> moves = legal_moves(level.board, whole.attempt.position());
            const Words next =
                moves.empty() ? Words{} : names({moves[(seed + step) % moves.size()]});
            const play::Prospect truth = whole.then(next);
            const play::Prospect claim = cramped.then(next);
            REQUIRE((claim == truth || claim == play::Prospect{}));
        }
    }
}

TEST_CASE("a job that is replaced or dropped is cancelled, and its result is never seen",
          "[threads]") {
    std::atomic<int> wakes = 0;
    const auto endless = [](const std::atomic<bool>& cancelled) {
        while (!cancelled) {
            std::this_thread::yield();
        }
        return 1;
    };
    play::Job<int> job([&wakes] { ++wakes; });
    job.start(endless);
    CHECK_FALSE(job.take());
    job.start([](const std::atomic<bool>& /*cancelled*/) { return 2; });
    std::optional<int> result;
    while (!result) {
        result = job.take();
    }
    CHECK(result == 2);
    CHECK(wakes == 1);
    CHECK_FALSE(job.busy());
    job.start(endless);
}

} // namespace chimp::test
