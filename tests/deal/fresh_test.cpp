#include "chimp/deal/fresh.hpp"
#include "chimp/deal/signature.hpp"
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

TEST_CASE("a fresh deal is not padded, and has none of the recent signatures") {
    std::vector<Puzzle> recent;
    std::vector<deal::LevelSignature> signatures;
    for (int level = 0; level < 6; ++level) {
        const deal::Deal dealt = deal::fresh_deal(1, deal::Difficulty::easy, 3, recent).value();
        const deal::LevelSignature signature = deal::signature_of(dealt.puzzle).value();
        CHECK(dealt == deal::deal(dealt.seed, deal::Difficulty::easy));
        CHECK_FALSE(deal::is_padded(dealt.puzzle));
        CHECK(std::ranges::count(signatures, signature) == 0);
        recent.push_back(dealt.puzzle);
        signatures.push_back(signature);
    }
}

} // namespace chimp::test
