#include "chimp/play/sort_analysis.hpp"

#include "sort/boards.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

sort::Board hard_tubes() {
    return tubes("CJBI,GCLD,BHIK,BGHD,AECK,IBFJ,GLKK,EDEA,ILGL,ADHA,CFJH,FFJE,-,-,-");
}

} // namespace

TEST_CASE("an easy Ball Sort position is answered on the spot") {
    play::SortAnalysis analysis({});
    analysis.pursue(std::array{tubes("AAAB,BBBA,-")});
    CHECK_FALSE(analysis.working());
    CHECK(par(analysis.answer(tubes("AAAB,BBBA,-"))) == 3);
    CHECK(analysis.answer(tubes("ABAB,BABA")).verdict == sort::Verdict::unsortable);
}

TEST_CASE("a hard Ball Sort position is unknown until the background has solved it", "[threads]") {
    play::SortAnalysis analysis({});
    const std::array wanted{hard_tubes()};
    analysis.pursue(wanted);
    CHECK(analysis.working());
    CHECK(analysis.answer(hard_tubes()).verdict == sort::Verdict::unknown);

    SECTION("it is dropped when no longer wanted") {
        analysis.pursue({});
        CHECK_FALSE(analysis.working());
    }
    SECTION("it is taken up again after a rest") {
        analysis.rest();
        CHECK_FALSE(analysis.working());
    }
    do {
        analysis.pursue(wanted);
        std::this_thread::yield();
    } while (analysis.working());
    CHECK(par(analysis.answer(hard_tubes())) == 40);
}

} // namespace chimp::test
