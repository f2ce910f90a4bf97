#include "chimp/session/level_solver.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/wait.hpp"

#include <nlohmann/json.hpp>

namespace chimp::test {
namespace {

/// An attempt with a solver that is always waited for.
class SolvedAttempt {
public:
    explicit SolvedAttempt(const Puzzle& level, std::size_t budget = solve::Budget{}.positions)
        : attempt({level}), solver({}, budget) {}

    session::FewestBounds then(const Words& moves) {
        for (const std::string& one : moves) {
            attempt.play(move_of(one));
        }
        wait_until([this] {
            solver.update(attempt);
            return !solver.working();
        });
        return solver.fewest_bounds(attempt, attempt.done());
    }

    Words answer() const { return names_of(solver.answer(attempt, attempt.done())); }

    session::LevelAttempt attempt;
    session::LevelSolver solver;
};

constexpr session::FewestBounds lost_bounds{.lost = true};

} // namespace

TEST_CASE("Fewest is par on a perfect line, rises on a wasted move and ends at a dead end",
          "[threads]") {
    SolvedAttempt game(puzzle({"y . . b", ". . . .", ". . . (g)"}));
    CHECK(game.solver.fewest_bounds(game.attempt, 0) == session::FewestBounds{});
    CHECK(game.then({}).fewest == 2);

    SECTION("stopping short") {
        CHECK(game.then({"a1-b1"}).fewest == 2);
        CHECK(game.answer() == Words{"b1+d1", "d1-d3"});
    }
    SECTION("a wasted move") {
        CHECK(game.then({"d1-c1", "a1-b1"}).fewest == 5);
    }
    SECTION("a wrong push") {
        CHECK(game.then({"d1+a1"}) == lost_bounds);
        CHECK(game.answer().empty());
        CHECK(game.solver.cause().value().ring == cell_of("d3"));
        game.attempt.undo();
        CHECK(game.then({}).fewest == 2);
        CHECK_FALSE(game.solver.cause());
    }
}

TEST_CASE("following the answer finishes in Fewest at most, from any roll", "[threads]") {
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        const Puzzle level = random_puzzle(seed);
        for (const Move opening : legal_moves(level.board, level.start)) {
            SolvedAttempt game(level);
            if (const std::optional<int> fewest = game.then({name(opening)}).fewest) {
                const Words answer = game.answer();
                const bool takes_back = !answer.empty() && continues(opening, move_of(answer[0])) &&
                                        !joined(opening, move_of(answer[0]));
                game.then(answer);
                REQUIRE(game.attempt.won());
                REQUIRE(static_cast<int>(game.attempt.moves().size()) ==
                        *fewest - (takes_back ? 2 : 0));
            }
        }
    }
}

TEST_CASE("on too small a budget only what is proved is claimed, and each position is tried",
          "[threads]") {
    const Puzzle level = puzzle({"y . . b", ". . . .", ". . . (g)"});
    SECTION("with a first win in reach, par is known") {
        SolvedAttempt game(level, 20);
        CHECK(game.then({}).fewest == 2);
        CHECK(game.then({"a1-b1"}).fewest == 2);
        CHECK(game.then({"d1-d2"}) == session::FewestBounds{.range = session::Range{4, 5}});
    }
    SECTION("after any roll, a near win still gives a hint") {
        SolvedAttempt game(level, 25);
        CHECK(game.then({"a1-a2"}) == session::FewestBounds{.range = session::Range{3, 4}});
        CHECK(game.answer() == Words{"a2-a1", "a1+d1", "d1-d3"});
    }
    SECTION("with none, a push may still bring a map") {
        SolvedAttempt game(level, 6);
        CHECK(game.then({}) == session::FewestBounds{});
        CHECK(game.then({"d1+a1"}) == lost_bounds);
        game.attempt.undo();
        game.solver.update(game.attempt);
        CHECK_FALSE(game.solver.working());
        CHECK(game.solver.fewest_bounds(game.attempt, 1) == lost_bounds);
        CHECK(game.then({}) == session::FewestBounds{});
        CHECK(game.then({"a1+d1"}).fewest == 2);
    }
}

TEST_CASE("a huge but easy level has its par, and no map is waited for", "[threads]") {
    Words rows(max_side, ". . . . . . . . . . . .");
    rows[0] = "r (r) y . b . r . y . b .";
    rows[5] = ". y . b . r . y . b . r";
    SolvedAttempt game(puzzle(rows));
    CHECK(game.then({}).fewest == 1);
}

TEST_CASE("on roomy boards Fewest and dead ends are exact, and the answer finishes", "[threads]") {
    const Words lines = case_lines("roomy.jsonl");
    for (std::size_t board = 0; board < 12; ++board) {
        const std::string& line = lines.at(board);
        INFO(line);
        const nlohmann::json known = nlohmann::json::parse(line);
        const nlohmann::json& walk = known["walks"][0];
        SolvedAttempt game(puzzle(known["board"].get<Words>()));
        CHECK(game.then({}).fewest == known["par"].get<int>());
        if (!walk.contains("remaining")) {
            continue;
        }
        const session::FewestBounds now = game.then(walk["moves"].get<Words>());
        REQUIRE(now.lost == walk["remaining"].is_null());
        if (!now.lost) {
            const Words answer = game.answer();
            const bool is_free = continues(game.attempt.moves().back(), move_of(answer.at(0))) &&
                                 joined(game.attempt.moves().back(), move_of(answer.at(0)));
            CHECK(std::ssize(answer) == walk["remaining"].get<int>());
            CHECK(now.fewest ==
                  std::ssize(game.attempt.moves()) + std::ssize(answer) - (is_free ? 1 : 0));
            game.then(answer);
            CHECK(game.attempt.won());
        }
    }
}

TEST_CASE("where par cannot be proved there is a range, and hints lead to a win within it",
          "[threads]") {
    SolvedAttempt game(in_each_others_way(), 30'000);
    const session::Range range = game.then({}).range.value();
    CHECK(range.least <= 9);
    CHECK(range.most >= 9);
    for (int move = 0; move < range.most && !game.attempt.won(); ++move) {
        game.then({game.answer().at(0)});
    }
    CHECK(game.attempt.won());
}

TEST_CASE("a small budget never gives a wrong answer", "[threads]") {
    for (std::uint32_t seed = 0; seed < 80; ++seed) {
        const Puzzle level = random_puzzle(seed);
        SolvedAttempt whole(level);
        SolvedAttempt cramped(level, (5 + seed % 40) * (seed % 2 == 0 ? 1 : 40));
        for (std::size_t step = 0; step < 6; ++step) {
            const std::vector<Move> moves = legal_moves(level.board, whole.attempt.position());
            const Words next =
                moves.empty() ? Words{} : Words{name(moves[(seed + step) % moves.size()])};
            const session::FewestBounds truth = whole.then(next);
            const session::FewestBounds claim = cramped.then(next);
            if (claim.range) {
                REQUIRE(claim.range->least <= truth.fewest.value());
                REQUIRE(claim.range->most >= truth.fewest.value());
            } else {
                REQUIRE((claim == truth || claim == session::FewestBounds{}));
            }
        }
    }
}

} // namespace chimp::test
