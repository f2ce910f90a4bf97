#include "chimp/edit/level_analyser.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/wait.hpp"

namespace chimp::test {
namespace {

/// The first of these is too small for in_each_others_way(), and the last is enough.
constexpr std::array<std::size_t, 3> budgets{30'000, 40'000, 4'000'000};

void finish_stages(edit::LevelAnalyser& analyser, const Puzzle& level, bool may_keep_thinking) {
    wait_until([&] {
        analyser.update(level, {}, may_keep_thinking);
        return !analyser.working();
    });
}

} // namespace

TEST_CASE("the analyser keeps thinking about an unproved par only while it may", "[threads]") {
    const Puzzle level = in_each_others_way();
    edit::LevelAnalyser analyser({}, budgets);
    finish_stages(analyser, level, false);
    CHECK_FALSE(analyser.analysis().par());
    CHECK_FALSE(analyser.keeps_thinking());

    analyser.update(level, {}, true);
    CHECK(analyser.keeps_thinking());
    CHECK_FALSE(analyser.working());
    analyser.update(level, {}, false);
    CHECK_FALSE(analyser.keeps_thinking());

    wait_until([&] {
        analyser.update(level, {}, true);
        return !analyser.keeps_thinking();
    });
    CHECK(analyser.analysis().par() == 9);
}

TEST_CASE("the analyser stops thinking at its last budget, and keeps its range", "[threads]") {
    const Puzzle level = in_each_others_way();
    const std::array<std::size_t, 2> shrinking{budgets[0], 0};
    edit::LevelAnalyser analyser({}, shrinking);
    finish_stages(analyser, level, true);
    const solve::SearchResult first = analyser.analysis().search_result.value();
    wait_until([&] {
        analyser.update(level, {}, true);
        return !analyser.keeps_thinking();
    });
    CHECK(analyser.analysis().search_result.value().at_least == first.at_least);
    CHECK(analyser.analysis().search_result.value().at_most() == first.at_most().value());
}

TEST_CASE("a change to the board ends the thinking about the last one", "[threads]") {
    edit::LevelAnalyser analyser({}, budgets);
    finish_stages(analyser, in_each_others_way(), true);
    REQUIRE(analyser.keeps_thinking());
    finish_stages(analyser, puzzle({"r . (r)"}), true);
    CHECK(analyser.analysis().par() == 1);
    CHECK_FALSE(analyser.keeps_thinking());
}

} // namespace chimp::test
