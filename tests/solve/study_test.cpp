#include "chimp/solve/study.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace chimp::test {

using solve::Technique;

TEST_CASE("choices count the legal, safe and optimal moves along the answer") {
    // First a1-b1, a1+c1, c1+a1 (lost: green cannot turn to c2), c1-b1 and c1-c2.
    // Then c1-a1, c1-b1 and c1-c2.
    const solve::LevelStudy found = solve::study(puzzle({"y . b", "# # (g)"})).value();
    CHECK(found.choices == solve::Choices{.steps = 2, .legal = 8, .safe = 7, .optimal = 2});
    CHECK(solve::branching(found.choices) == Approx(4.0));
    CHECK(solve::safe_share(found.choices) == Approx(0.875));
    CHECK(solve::optimal_share(found.choices) == Approx(0.25));
}

TEST_CASE("random plays lose as often as chance says") {
    const auto share = [](const Words& rows) {
        return solve::lost_share(solve::study(puzzle(rows)).value().random_plays);
    };
    CHECK(share({"r . (r)"}) == 0.0);
    CHECK(share({"r # (r)"}) == 1.0);
    // One move wins and two lose.
    CHECK(share({"(r) r b"}) == Approx(2.0 / 3).margin(0.06));
}

TEST_CASE("par can need what a longer answer does without") {
    const Puzzle either = puzzle({"r [r] (r)", "# . b", "# # r"});
    CHECK(solve::needs(either) == std::vector<Technique>{});
    CHECK(solve::par_needs(either) == std::vector{Technique::filter});
}

TEST_CASE("a ball and the ice under it are judged apart") {
    const Puzzle level = puzzle({"~r . (r)"});
    CHECK(solve::useless_pieces(level) ==
          std::vector<solve::Piece>{{cell_of("a1"), solve::PieceKind::ice}});
}

TEST_CASE("the study of an unwinnable level lists nothing") {
    const solve::LevelStudy found = solve::study(puzzle({"r . # (r)"})).value();
    CHECK(found.answer.verdict == solve::Verdict::unwinnable);
    CHECK(found.lost == 2);
    CHECK(found.needs.empty());
    CHECK(found.useless.empty());
    CHECK(solve::branching(found.choices) == 0.0);
}

TEST_CASE("a study past its budget has no result") {
    const Puzzle level = puzzle({"y . b", ". . .", "(g) . ."});
    const solve::Budget budget{3};
    CHECK_FALSE(solve::study(level, budget));
    CHECK_FALSE(solve::needs(level, budget));
    CHECK_FALSE(solve::par_needs(level, budget));
    CHECK_FALSE(solve::useless_pieces(level, budget));
}

} // namespace chimp::test
