#include "boards.hpp"
#include "support/catch.hpp"
#include "support/sort_reference.hpp"

namespace chimp::test {
namespace {

std::string poured(std::string_view board, std::string_view pour) {
    return name(sort::apply(tubes(board), sort::parse_pour(pour).value()));
}

std::optional<sort::PourError> refused(std::string_view board, sort::Pour pour) {
    return objection(tubes(board), pour);
}

TEST_CASE("a tube knows its balls") {
    const sort::Tube tube = tubes("BAAACC,ABBBCC,AABBCC,-")[0];
    CHECK(tube.size() == 6);
    CHECK(tube[0] == 1);
    CHECK(tube[1] == 0);
    CHECK(tube.top() == 2);
    CHECK(tube.top_run() == 2);
    CHECK_FALSE(tube.is_one_colour());
    CHECK_FALSE(sort::Tube{}.is_one_colour());
}

TEST_CASE("a pour moves as much of the top run as fits") {
    CHECK(poured("ABBB,BAAA,-", "1>3") == "A,BAAA,BBB");
    CHECK(poured("ABBB,AAB,A", "1>2") == "ABB,AABB,A");
    CHECK(poured("BBAA,BB,AA", "1>3") == "BB,BB,AAAA");
}

TEST_CASE("an illegal pour is refused with the reason") {
    CHECK_FALSE(refused("ABBB,AAB,A,-", {0, 1}));
    CHECK(refused("ABBB,AAB,A,-", {1, 0}) == sort::PourError::full);
    CHECK(refused("ABBB,AAB,A,-", {0, 2}) == sort::PourError::other_colour);
    CHECK(refused("ABBB,AAB,A,-", {3, 2}) == sort::PourError::empty);
    CHECK(refused("ABBB,AAB,A,-", {2, 2}) == sort::PourError::same_tube);
    CHECK(refused("ABBB,AAB,A,-", {0, 4}) == sort::PourError::no_such_tube);
    CHECK(refused("ABBB,AAB,A,-", {-1, 3}) == sort::PourError::no_such_tube);
}

TEST_CASE("a board is sorted when every tube is empty or full of one colour") {
    CHECK(is_sorted(tubes("AAAA,-,BBBB")));
    CHECK_FALSE(is_sorted(tubes("AAAA,BB,BB")));
    CHECK_FALSE(is_sorted(tubes("AAAB,BBBA,-")));
}

TEST_CASE("a board knows its size, and the order of tubes makes no difference") {
    CHECK(size_of(tubes("AAB,BB,ACC,C,-")) == sort::BoardSize{3, 2, 3});
    CHECK(has_same_tubes(tubes("AAB,BBA,-"), tubes("-,BBA,AAB")));
    CHECK_FALSE(has_same_tubes(tubes("AAB,BBA,-"), tubes("ABA,BBA,-")));
}

TEST_CASE("the choices are the legal pours, less those that repeat another or change nothing") {
    for (std::uint32_t seed = 0; seed < 2000; ++seed) {
        const sort::TubeBoard board = scattered_tubes(seed);
        const auto first_empty = std::ranges::find(board, sort::Tube{}) - board.begin();
        std::vector<sort::Pour> expected = legal_pours(board);
        std::erase_if(expected, [&](sort::Pour pour) {
            return board[pour.to].empty() &&
                   (pour.to != first_empty || board[pour.from].is_one_colour());
        });
        INFO(name(board));
        REQUIRE(choices(board) == expected);
    }
}

} // namespace
} // namespace chimp::test
