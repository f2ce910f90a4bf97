#include "chimp/session/sort_solver.hpp"

#include "sort/boards.hpp"
#include "support/catch.hpp"
#include "support/wait.hpp"

namespace chimp::test {
namespace {

sort::TubeBoard hard_tubes() {
    return tubes("CJBI,GCLD,BHIK,BGHD,AECK,IBFJ,GLKK,EDEA,ILGL,ADHA,CFJH,FFJE,-,-,-");
}

} // namespace

TEST_CASE("an easy Ball Sort position is answered on the spot") {
    const session::SortAttempt easy({tubes("AAAB,BBBA,-")});
    const session::SortAttempt hopeless({tubes("ABAB,BABA")});
    session::SortSolver solver({});
    solver.update(easy);
    CHECK_FALSE(solver.working());
    CHECK(solver.fewest_bounds(easy, 0).fewest == 3);
    solver.update(hopeless);
    CHECK(solver.fewest_bounds(hopeless, 0).lost);
}

TEST_CASE("a hard Ball Sort position is unknown until the background has solved it", "[threads]") {
    const session::SortAttempt hard({hard_tubes()});
    session::SortSolver solver({});
    solver.update(hard);
    CHECK(solver.working());
    CHECK(solver.fewest_bounds(hard, 0) == session::FewestBounds{});

    SECTION("it is dropped when no longer wanted") {
        solver.update(session::SortAttempt({tubes("AAAB,BBBA,-")}));
        CHECK_FALSE(solver.working());
    }
    SECTION("it is taken up again after a rest") {
        solver.suspend();
        CHECK_FALSE(solver.working());
    }
    wait_until([&] {
        solver.update(hard);
        return !solver.working();
    });
    CHECK(solver.fewest_bounds(hard, 0).fewest == 40);
}

} // namespace chimp::test
