#include "chimp/deal/fresh.hpp"
#include "chimp/deal/signature.hpp"
#include "chimp/solve/map.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/symmetries.hpp"

#include <algorithm>

namespace chimp::test {

TEST_CASE("a signature has the pushes of the answer, whatever the colours") {
    CHECK(deal::signature_of(puzzle({"y w (yw)"})) ==
          deal::LevelSignature{"A+B", {solve::Technique::mix}, 2, true});
    for (const Puzzle& variant : symmetric_variants(puzzle({"r y [y] (y)", "# (r) # #"}))) {
        CHECK(deal::signature_of(variant).value().pushes == "A+B AB|B");
    }
    CHECK(deal::signature_of(puzzle({"g [y] (y)"})).value().pushes == "AB|A");
    CHECK(deal::signature_of(puzzle({"g [b] (b)"})).value().pushes == "AB|A");
    CHECK_FALSE(deal::signature_of(puzzle({"r (b)"})));
}

TEST_CASE("a ball that only rolls to its ring pads par, unless another depends on it") {
    CHECK(deal::is_padded(puzzle({"y b (g)", "r (r) #"})));
    CHECK_FALSE(deal::is_padded(puzzle({"y b (g)"})));
    CHECK_FALSE(deal::is_padded(puzzle({"y ~(y) (r)", "# # r"})));
}

TEST_CASE("a false trail is a push that makes a ring's colour, and loses") {
    CHECK(deal::has_false_trail(puzzle({"y . b", "(g) # #"})));
    CHECK_FALSE(deal::has_false_trail(puzzle({"y (g) b"})));
    for (deal::Seed seed = 1; seed <= 4; ++seed) {
        CHECK(deal::has_false_trail(
            deal::fresh_deal(seed, deal::Difficulty::medium, 3, {}).value().puzzle));
    }
}

TEST_CASE("cells that no ball can reach become walls, and are cropped at the edges") {
    CHECK(deal::without_unused_cells(puzzle({"r ~ (r) # .", ". . .   . ."})) ==
          puzzle({"r ~ (r)", ". # #"}));
    for (deal::Seed seed = 1; seed <= 10; ++seed) {
        const Puzzle dealt = deal::deal(seed, deal::Difficulty::medium).value().puzzle;
        const Puzzle cropped = deal::without_unused_cells(dealt);
        const solve::Map before = solve::map_positions(dealt.board, dealt.start).value();
        const solve::Map after = solve::map_positions(cropped.board, cropped.start).value();
        CHECK(std::tuple(after.par(), after.positions(), after.lost()) ==
              std::tuple(before.par(), before.positions(), before.lost()));
    }
}

TEST_CASE("a fresh deal is not padded, and has none of the recent signatures") {
    std::vector<Puzzle> recent;
    std::vector<deal::LevelSignature> signatures;
    for (int level = 0; level < 6; ++level) {
        const deal::Deal dealt = deal::fresh_deal(1, deal::Difficulty::easy, 3, recent).value();
        const deal::LevelSignature signature = deal::signature_of(dealt.puzzle).value();
        CHECK(dealt.puzzle == deal::without_unused_cells(
                                  deal::deal(dealt.seed, deal::Difficulty::easy).value().puzzle));
        CHECK_FALSE(deal::is_padded(dealt.puzzle));
        CHECK(std::ranges::count(signatures, signature) == 0);
        recent.push_back(dealt.puzzle);
        signatures.push_back(signature);
    }
}

} // namespace chimp::test
