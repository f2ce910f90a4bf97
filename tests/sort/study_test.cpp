#include "chimp/sort/study.hpp"

#include "boards.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

sort::Statistics study_of(std::initializer_list<std::string_view> boards,
                          sort::SearchLimits budget = {}) {
    sort::Statistics study;
    for (const std::string_view text : boards) {
        add_to_statistics(
            study, tubes(text), [](int) { return 0; }, budget);
    }
    return study;
}

TEST_CASE("a study counts pours along a shortest answer, on the boards that have one") {
    // Two ways to start, then one pour, then two ways to join the last colour.
    const sort::Statistics study = study_of({"AAAB,BBBA,-", "ABAB,BABA"});
    CHECK(study.unsortable.value() == 0.5);
    CHECK(study.par.value() == 3.0);
    CHECK(study.branching.value().value() == Approx(5.0 / 3));
    CHECK(study.safe.value() == 1.0);
    CHECK(study.optimal.value() == 1.0);
    CHECK(study.random_loses.value() == 0.0);
    CHECK(study.thumb.value() == 0.0);
}

TEST_CASE("a board past the budget is left out of a study, not called unsortable") {
    const sort::Statistics study = study_of({"AAAB,BBBA,-"}, {1});
    CHECK(study.unknown == 1);
    CHECK_FALSE(study.unsortable.value());
}

TEST_CASE("the rule of thumb never beats par, and is stuck on an unsortable board") {
    int over_par = 0;
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        const sort::TubeBoard board = scattered_tubes(seed);
        if (const std::optional<int> pours = play_by_rule_of_thumb(board)) {
            const int shortest = par(sort::solve(board)).value();
            REQUIRE(*pours >= shortest);
            over_par += *pours > shortest ? 1 : 0;
        }
    }
    CHECK(over_par > 0);
    CHECK_FALSE(play_by_rule_of_thumb(tubes("DCDA,DACB,BABB,DACC,-")));
}

} // namespace
} // namespace chimp::test
