#include "chimp/rules/symmetry.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <algorithm>

namespace chimp::test {
namespace {

std::string why_not(const Words& rows, const Words& moves, std::string_view last) {
    const Puzzle level = puzzle(rows);
    return objection(level.board, after(level, moves), move_of(last)).value_or("legal");
}

auto holders(const Position& position, Colour primary) {
    return std::ranges::count_if(position, [=](Ball ball) { return holds(ball.colour, primary); });
}

} // namespace

TEST_CASE("no move makes or destroys a primary") {
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        const auto [board, start] = random_puzzle(seed);
        for (const Move one : legal_moves(board, start)) {
            for (const Colour primary : primaries) {
                REQUIRE(holders(apply(board, start, one), primary) == holders(start, primary));
            }
        }
    }
}

TEST_CASE("a roll and its continuation equal one legal move, or none") {
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        const auto [board, start] = random_puzzle(seed);
        for (const Move first : legal_moves(board, start)) {
            const Position between = apply(board, start, first);
            for (const Move second : legal_moves(board, between)) {
                if (!continues(first, second)) {
                    continue;
                }
                const std::optional<Move> one = joined(first, second);
                REQUIRE((!one || is_legal(board, start, *one)));
                REQUIRE(apply(board, between, second) == (one ? apply(board, start, *one) : start));
            }
        }
    }
}

TEST_CASE("turning, mirroring and recolouring change no count of moves") {
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        const Puzzle level = random_puzzle(seed);
        const std::vector<Puzzle> all = likenesses(level);
        REQUIRE(all.size() == 48);
        REQUIRE(all.front() == level);
        for (const auto& [board, start] : all) {
            REQUIRE(legal_moves(board, start).size() ==
                    legal_moves(level.board, level.start).size());
        }
    }
    CHECK(picture(turned(puzzle({"r #", ". (r)"}))) == Words{".   r", "(r) #"});
}

TEST_CASE("an illegal move is told why") {
    CHECK(why_not({"r . (r)"}, {}, "b1-c1") == "there is no ball on b1");
    CHECK(why_not({"r (r) ."}, {"a1-b1"}, "b1-c1") == "the level is already won");
    CHECK(why_not({"r .", ". (r)"}, {"a1-b1"}, "b1-b2") ==
          "the ball on b1 can turn only at its home, a1");
    CHECK(why_not({"r # (r)"}, {}, "a1-c1") == "the wall on b1 is in the way");
    CHECK(why_not({"r . (b)"}, {}, "a1-e1") == "the edge of the board is in the way");
    CHECK(why_not({"r b (r)"}, {}, "a1-b1") ==
          "the blue ball on b1 is in the way; a1+b1 pushes into it");
    CHECK(why_not({"r ~ (r)"}, {}, "a1-b1") == "b1 is ice, and nothing stops the ball there");
    CHECK(why_not({"r . (r)"}, {}, "a1+b1") == "there is no ball or filter on b1 to push into");
    CHECK(why_not({"r o (r)"}, {}, "a1+b1") ==
          "it shares red with the orange ball on b1, so they only bump");
    CHECK(why_not({"r [b] (r)"}, {}, "a1+b1") ==
          "the filter on b1 passes only blue, and red holds none");
    CHECK(why_not({"(r) r [r]"}, {}, "b1+c1") == "the far side of the filter on c1 is not free");
    CHECK(why_not({"r # (r)"}, {}, "a1+b1") == "the wall on b1 cannot be pushed into");
}

} // namespace chimp::test
