#include "chimp/deal/requirement.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

using deal::Requirement;

std::optional<Requirement> broken(const Words& rows,
                                  deal::Difficulty difficulty = deal::Difficulty::easy) {
    return deal::failed_requirement(puzzle(rows), difficulty);
}

} // namespace

TEST_CASE("a good puzzle meets the requirements of its own difficulty only") {
    const Words rows{"r . . .", ". (p) . b"};
    CHECK_FALSE(broken(rows).has_value());
    CHECK(broken(rows, deal::Difficulty::medium) == Requirement::par_in_range);
}

TEST_CASE("each kind of trivial puzzle fails a requirement") {
    Words crowded(6, ". . . . . .");
    crowded.front() = "r y b r y b";
    crowded.back() = "(m) . . . . (m)";
    CHECK(broken(crowded) == Requirement::small);
    CHECK(broken({"r . (b)"}) == Requirement::par_in_range);
    CHECK(broken({"r (r) # y (y) # b (b)"}) == Requirement::par_exceeds_rings);
    CHECK(broken({". . . .", "(r) b (b) r"}) == Requirement::mix_or_filter);
    CHECK(broken({"r . . #", ". (p) . b"}) == Requirement::no_useless_piece);
}

TEST_CASE("white or black that only rides along fails a requirement") {
    CHECK(broken({"rw . . .", ". (pw) . b"}) == Requirement::neutrals_matter);
    CHECK(broken({"rk . . .", ". (rwk) . w"}) == Requirement::neutrals_matter);
    CHECK_FALSE(broken({"r . . .", ". (rw) . w"}).has_value());
}

TEST_CASE("from medium up, a puzzle that cannot go wrong fails a requirement") {
    // A lone ball can always go back through a filter.
    CHECK(broken({"r [r] . [r] . [r] . [r] . [r] . (r)"}, deal::Difficulty::medium) ==
          Requirement::losing_move);
}

} // namespace chimp::test
