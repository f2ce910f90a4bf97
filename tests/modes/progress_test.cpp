#include "chimp/modes/daily.hpp"
#include "locks.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace chimp::test {
namespace {

using deal::make_date;
using files::Progress;
using modes::GameKind;
using Flags = std::vector<bool>;

Flags open_levels(const Flags& solved) {
    std::vector<modes::PackLevel> levels;
    for (const bool is_solved : solved) {
        levels.push_back({.reading = {.level = files::Level{}},
                          .result = is_solved ? std::optional(files::Result{}) : std::nullopt});
    }
    modes::lock_far_levels(levels);
    Flags open;
    for (const modes::PackLevel& level : levels) {
        open.push_back(level.open);
    }
    return open;
}

TEST_CASE("three unsolved levels are open at a time") {
    CHECK(open_levels({false, false, false, false}) == Flags{true, true, true, false});
    CHECK(open_levels({false, true, true, false, false, false, true}) ==
          Flags{true, true, true, true, true, false, true});
    CHECK(open_levels({}).empty());
}

TEST_CASE("a streak lasts across midnight and a year's end") {
    std::set<deal::Date> solved{make_date(2026, 12, 30), make_date(2026, 12, 31)};
    CHECK(modes::streak(solved, make_date(2026, 12, 31)) == 2);
    CHECK(modes::streak(solved, make_date(2027, 1, 1)) == 2);
    CHECK(modes::streak(solved, make_date(2027, 1, 2)) == 0);

    solved.insert(make_date(2027, 1, 2));
    CHECK(modes::streak(solved, make_date(2027, 1, 2)) == 1);
    CHECK(modes::longest_streak(solved) == 2);

    solved.insert(make_date(2027, 1, 1));
    CHECK(modes::streak(solved, make_date(2027, 1, 2)) == 4);
    CHECK(modes::longest_streak(solved) == 4);
}

TEST_CASE("a day counts once its board is won, and only for its own game", "[threads]") {
    const Scratch folder;
    Progress progress(folder.path());
    progress.set_bookmark({.mode = "daily", .board = "x", .key = "2028-02-29"});
    CHECK(modes::solved_days(progress, GameKind::colours).empty());
    progress.record_win("x", {5, 5, false});
    CHECK(modes::solved_days(progress, GameKind::colours).contains(make_date(2028, 2, 29)));
    CHECK(modes::solved_days(progress, GameKind::sort).empty());
}

} // namespace
} // namespace chimp::test
