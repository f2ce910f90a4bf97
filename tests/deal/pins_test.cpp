#include "chimp/deal/deal.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

// If one of these fails on one platform only, the dealer depends on something that it must not. If
// it fails because the dealer was changed on purpose, raise dealer_version and pin the new deals.

namespace chimp::test {
namespace {

void check_pin(const std::optional<deal::Deal>& dealt, std::string_view name, int par,
               const Words& rows) {
    REQUIRE(dealt.has_value());
    CHECK(dealt->version == 1);
    CHECK(dealt->name == name);
    CHECK(dealt->par == par);
    CHECK(picture(dealt->puzzle) == rows);
}

} // namespace

TEST_CASE("a seed deals the same level everywhere") {
    check_pin(deal::deal(1, deal::Difficulty::easy), "Winding falls", 5,
              {
                  ".    . . (b) b", //
                  ".    . . .   .", //
                  ".    g r .   .", //
                  "y(m) . . .   .", //
              });
    check_pin(deal::deal(1, deal::Difficulty::medium), "Glowing clearing", 6,
              {
                  "r y   .   [r] .", //
                  ". #   .   .   .", //
                  ". .   (r) .   .", //
                  ". (b) b   .   .", //
              });
    check_pin(deal::deal(1, deal::Difficulty::hard), "Starry nest", 10,
              {
                  ".   y   b   .   . y", //
                  ".   [b] .   .   . .", //
                  "(g) .   [b] (y) . .", //
              });
    check_pin(deal::deal(1, deal::Difficulty::expert), "Balmy valley", 15,
              {
                  ".   . . g    .", //
                  ".   . . [b]  .", //
                  ".   . # r(y) .", //
                  "(p) y . .    .", //
                  ".   . . [b]  .", //
              });
}

TEST_CASE("a seed deals the same level with white, and with black too") {
    check_pin(deal::deal(1, deal::Difficulty::easy, 4), "Moonlit crossing", 5,
              {
                  "w    # y .", //
                  ".    . . r", //
                  "(ow) . . .", //
              });
    check_pin(deal::deal(1, deal::Difficulty::hard, 5), "Sunny thicket", 12,
              {
                  ".    .     y . . . .", //
                  "(rw) w     . . . # .", //
                  ".    [y]   . . # . r", //
                  ".    k(yk) . . . . .", //
              });
}

TEST_CASE("a seed and an idea deal the same level everywhere") {
    check_pin(deal::steered_deal(1, deal::Difficulty::medium, 3,
                                 {{solve::Technique::stopper, Colour::mud}}),
              "Misty hill", 6,
              {
                  ". .   .    . y", //
                  ". r   ~(o) . .", //
                  "r ~g  .    . .", //
                  ". .   .    . .", //
                  ". (m) .    . .", //
              });
}

TEST_CASE("a date deals the same Daily everywhere") {
    check_pin(deal::daily(deal::make_date(2027, 3, 11)), "Sleepy garden", 9,
              {
                  ". .   .   . r   . (r)", //
                  ". [y] .   . .   . ~",   //
                  ". .   (y) . .   . r",   //
                  ". .   .   . .   . y",   //
                  ". .   .   . (r) . .",   //
              });
}

} // namespace chimp::test
