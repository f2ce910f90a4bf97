// Levels 21 to 30, which were picked from the generator's and tidied. The biggest level of
// the campaign is among them.

#include "campaign.hpp"
#include "chimp/solve/study.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <vector>

namespace chimp::test {
namespace {

constexpr int first_pick = 21;

solve::Map map_of_level(int number) {
    const Puzzle level = campaign_level(number).puzzle;
    return solve::map_positions(level.board, level.start).value();
}

} // namespace

TEST_CASE("a picked level has no useless ball or filter") {
    const int number = GENERATE(range(first_pick, first_later_level));
    CAPTURE(number);
    const Puzzle level = campaign_level(number).puzzle;
    const std::vector<solve::Piece> useless = solve::useless_pieces(level).value();
    for (const solve::Piece piece : useless) {
        CAPTURE(name(piece.cell));
        CHECK(piece.kind != solve::PieceKind::ball);
        CHECK(piece.kind != solve::PieceKind::filter);
    }
}

TEST_CASE("level 29 makes par 11 out of three balls and one filter") {
    const Puzzle level = campaign_level(29).puzzle;
    const std::vector<solve::Piece> pieces = solve::pieces(level);
    CHECK(level.start.size() == 3);
    CHECK(std::ranges::count(pieces, solve::PieceKind::filter, &solve::Piece::kind) == 1);
    CHECK(map_of_level(29).par() == 11);
}

TEST_CASE("on level 30 at least 78% of positions are lost") {
    const solve::Map map = map_of_level(30);
    CHECK(map.lost() * 100 >= map.positions() * 78);
}

TEST_CASE("the biggest level has 43,000 to 60,000 positions") {
    std::size_t most = 0;
    for (int number = 1; number <= campaign_length; ++number) {
        CAPTURE(number);
        most = std::max(most, map_of_level(number).positions());
    }
    CHECK(most >= 43'000);
    CHECK(most <= 60'000);
}

} // namespace chimp::test
