#include "chimp/solve/cause.hpp"
#include "solve/samples.hpp"
#include "support/catch.hpp"

namespace chimp::test {

TEST_CASE("rings that want more of a primary than there is are a cause, within any budget") {
    const Puzzle level = puzzle({"y b (g) (b)"});
    const solve::LossCause cause = solve::find_cause(level.board, level.start, {0}).value();
    CHECK(cause == solve::LossCause{Colour::blue, std::nullopt, 2, 1});
}

TEST_CASE("a ring that its colour can no longer reach is a cause") {
    const Puzzle level = puzzle({"y . b", "# # (g)"});
    CHECK_FALSE(solve::find_cause(level.board, level.start));

    const Position lost = after(level, {"c1+a1"});
    const solve::LossCause cause = solve::find_cause(level.board, lost).value();
    CHECK(cause == solve::LossCause{Colour::green, cell_of("c2")});
    CHECK_FALSE(solve::find_cause(level.board, lost, {1}));
}

TEST_CASE("rings that can each be filled, but not together, have no plain cause") {
    const Puzzle level = puzzle({"(r) r (r) # r"});
    CHECK_FALSE(solve::find_cause(level.board, level.start));
}

TEST_CASE("a position that can be won never has a cause") {
    for (const Sample& sample : samples()) {
        if (sample.par()) {
            INFO(drawn(sample.puzzle));
            CHECK_FALSE(solve::find_cause(sample.puzzle.board, sample.puzzle.start));
        }
    }
}

} // namespace chimp::test
