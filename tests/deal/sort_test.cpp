#include "chimp/deal/sort.hpp"

#include "chimp/sort/study.hpp"
#include "chimp/sort/text.hpp"
#include "support/catch.hpp"

#include <set>

namespace chimp::test {
namespace {

std::string dealt_tubes(deal::SortRequest order) {
    const deal::SortDeal dealt = deal::deal_sort(order).value();
    return name(dealt.board) + ' ' + std::to_string(dealt.par);
}

sort::Statistics study_of_shuffles(sort::BoardSize size, int count) {
    deal::Random random(1);
    sort::Statistics study;
    for (int i = 0; i < count; ++i) {
        add_to_statistics(study, shuffled_tubes(size, random),
                          [&](int n) { return random.below(n); });
    }
    return study;
}

TEST_CASE("Ball Sort deals are the same on every machine") {
    CHECK(dealt_tubes({1, {8}}) == "GDAD,GHFF,CDGF,HBCA,EEGB,EBCH,CEHB,DAFA,-,- 25");
    CHECK(dealt_tubes({7, {12}}) ==
          "BFEA,AHDL,DCDJ,AKLG,JFBK,AIBC,HJLF,HEED,BGGH,LCIG,KKIE,IFCJ,-,- 38");
    CHECK(dealt_tubes({7, {6, 1}}) == "DFFA,EDBB,CCBA,CEAF,DCDF,EEAB,- 17");
    CHECK(dealt_tubes({7, {4, 2, 6}}) == "ABACBB,DBDDDB,BCAADC,DCAACC,-,- 16");
    CHECK(dealt_tubes(deal::ladder_sort(1)) == "ACCB,CABA,CBAB,-,- 9");
    CHECK(dealt_tubes(deal::daily_sort(deal::make_date(2027, 3, 15))) ==
          "FCDB,FFAD,BCDA,FBED,EAEC,ECBA,-,- 20");
}

TEST_CASE("a Ball Sort deal has its size, no complete tube and a true par") {
    const int colour_count = GENERATE(2, 3, 7, 12);
    const int spares = GENERATE(1, 2, 3);
    const int capacity = GENERATE(3, 4, 6);
    const sort::BoardSize size{colour_count, spares, capacity};
    REQUIRE(deal::is_dealable(size));
    const deal::SortDeal dealt = deal::deal_sort({5, size}).value();
    INFO(name(dealt.board));
    CHECK(size_of(dealt.board) == size);
    CHECK(sort::parse_board(name(dealt.board)) == dealt.board);
    CHECK(std::ranges::none_of(dealt.board, &sort::Tube::is_one_colour));
    CHECK(par(sort::solve(dealt.board)) == dealt.par);
}

TEST_CASE("sizes beyond the limits cannot be dealt") {
    for (const sort::BoardSize size :
         {sort::BoardSize{1}, {13}, {8, 0}, {12, 5}, {8, 2, 2}, {8, 2, 7}}) {
        CHECK_FALSE(deal::is_dealable(size));
    }
    CHECK(deal::is_dealable({12, 4, 6}));
}

TEST_CASE("a cancelled Ball Sort deal gives nothing") {
    const std::atomic<bool> cancel = true;
    CHECK_FALSE(deal::deal_sort({1, {12}}, &cancel));
}

TEST_CASE("the ladder grows from 3 colours to 12, and never ends") {
    const auto colours_at = [](int level) { return deal::ladder_sort(level).size.colours; };
    CHECK(colours_at(1) == 3);
    CHECK(colours_at(2) == 3);
    CHECK(colours_at(3) == 4);
    CHECK(colours_at(6) == 5);
    CHECK(colours_at(54) == 11);
    CHECK(colours_at(55) == 12);
    CHECK(colours_at(2'000'000'000) == 12);

    std::set<std::string> boards;
    for (int level = 1; level <= 200; ++level) {
        boards.insert(dealt_tubes(deal::ladder_sort(level)));
    }
    CHECK(boards.size() == 200);
}

TEST_CASE("Ball Sort's Daily grows through the week") {
    const deal::Date monday = deal::make_date(2027, 3, 15);
    for (int day = 0; day < deal::days_in_week; ++day) {
        CHECK(deal::daily_sort(deal::days_after(monday, day)).size.colours == 6 + day);
    }
    CHECK(deal::daily_sort(monday) != deal::daily_sort(deal::days_after(monday, 7)));
}

TEST_CASE("shuffles of eight colours make a calm game with two spares, and rarely any with one") {
    const sort::Statistics two = study_of_shuffles({8, 2}, 300);
    CHECK(two.unsortable.value().value() < 0.01);
    CHECK(two.branching.value().value() == Approx(3.7).margin(0.15));
    CHECK(two.safe.value().value() == Approx(0.98).margin(0.01));
    CHECK(two.optimal.value().value() == Approx(0.66).margin(0.03));
    CHECK(two.random_loses.value().value() == Approx(0.64).margin(0.06));

    const sort::Statistics one = study_of_shuffles({8, 1}, 3000);
    CHECK(one.unsortable.value().value() == Approx(0.97).margin(0.015));
    CHECK(one.branching.value().value() == Approx(2.2).margin(0.15));
}

} // namespace
} // namespace chimp::test
