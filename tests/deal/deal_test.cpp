#include "chimp/deal/deal.hpp"
#include "chimp/deal/requirement.hpp"
#include "chimp/solve/answer.hpp"
#include "deal/par.hpp"
#include "generator.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/sweep.hpp"

#include <set>

namespace chimp::test {
namespace {

using deal::Difficulty;

void check_requirements(const deal::Deal& dealt) {
    CAPTURE(dealt.seed, picture(dealt.puzzle));
    CHECK(dealt.par == true_par(dealt.puzzle));
    CHECK_FALSE(failed_requirement(dealt.puzzle, dealt.difficulty).has_value());
    CHECK(parse_picture(picture(dealt.puzzle)) == dealt.puzzle);
    CHECK(dealt.puzzle.board.width() >= dealt.puzzle.board.height());
}

} // namespace

TEST_CASE("deals meet the requirements and differ from each other") {
    std::set<Words> boards;
    for (const Difficulty difficulty : deal::difficulties) {
        for (const deal::Seed seed : swept<deal::Seed>({~deal::Seed{0}, 0, 2, 3})) {
            const deal::Deal dealt = deal::deal(seed, difficulty).value();
            CHECK(dealt.seed == seed);
            CHECK(dealt.difficulty == difficulty);
            CHECK(boards.insert(picture(dealt.puzzle)).second);
            check_requirements(dealt);
        }
    }
}

TEST_CASE("deals with white, and with black too, meet the same requirements") {
    for (const Difficulty difficulty : deal::difficulties) {
        const deal::Deal with_white = deal::deal(2, difficulty, 4).value();
        CHECK(neutral_part(primaries_in(with_white.puzzle)) == Colour::white);
        check_requirements(with_white);
        const deal::Deal with_both = deal::deal(2, difficulty, 5).value();
        CHECK(neutral_part(primaries_in(with_both.puzzle)) == mix(Colour::white, Colour::black));
        check_requirements(with_both);
    }
}

TEST_CASE("the Daily climbs from Monday to Sunday") {
    const deal::Date monday = deal::make_date(2027, 3, 8);
    int par = 0;
    for (int day = 0; day < deal::days_in_week; ++day) {
        const deal::Date date = deal::days_after(monday, day);
        const deal::Deal dealt = deal::daily(date).value();
        check_requirements(dealt);
        CHECK(dealt.difficulty == deal::daily_difficulty(date));
        CHECK(dealt.par > par);
        par = dealt.par;
    }
    CHECK(deal::daily_difficulty(monday) == Difficulty::easy);
    CHECK(deal::daily_difficulty(deal::days_after(monday, 6)) == Difficulty::expert);
}

TEST_CASE("when every try falls short, the best is dealt with its true par") {
    deal::Random random(1);
    const deal::Candidate best =
        deal::generate({Difficulty::easy, {200, 200}}, random, nullptr, {1, 1, 2}).value();
    CHECK(best.score.quality == deal::Quality::winnable);
    CHECK(best.par > 0);
    CHECK(best.par == true_par(best.puzzle));
}

TEST_CASE("a cancelled deal gives nothing") {
    const std::atomic<bool> cancelled = true;
    CHECK_FALSE(deal::deal(1, Difficulty::expert, &cancelled).has_value());
    CHECK_FALSE(deal::daily(deal::make_date(2027, 3, 14), &cancelled).has_value());
}

TEST_CASE("a difficulty is read by its name, in either letter case") {
    for (const Difficulty difficulty : deal::difficulties) {
        CHECK(deal::parse_difficulty(name(difficulty)) == difficulty);
    }
    CHECK(deal::parse_difficulty("HaRd") == Difficulty::hard);
    CHECK_FALSE(deal::parse_difficulty("harder").has_value());
}

} // namespace chimp::test
