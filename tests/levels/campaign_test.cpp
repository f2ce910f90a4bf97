#include "campaign.hpp"
#include "chimp/files/path.hpp"
#include "chimp/solve/answer.hpp"
#include "support/catch.hpp"
#include "support/sweep.hpp"
#include "support/symmetries.hpp"

#include <algorithm>
#include <set>

namespace chimp::test {
namespace {

/// A tip is read at a glance.
constexpr std::size_t longest_tip = 70;

} // namespace

TEST_CASE("the main trail's files are numbered from 01, and every level reads without a warning") {
    const files::Pack pack = campaign();
    REQUIRE(pack.entries.size() == all_levels);
    CHECK(pack.warnings.empty());
    int number = 0;
    for (const files::PackEntry& entry : pack.entries) {
        const std::string file = files::to_text(entry.path.filename());
        CAPTURE(file);
        if (entry.is_side || number == campaign_length) {
            CHECK(file.starts_with("side-"));
        } else {
            ++number;
            CHECK(file.starts_with((number < 10 ? "0" : "") + std::to_string(number) + "-"));
        }
        CHECK(entry.reading.errors.empty());
        CHECK(entry.reading.warnings.empty());
    }
    CHECK(number == campaign_length);
}

TEST_CASE("every level can be won, and claims the solver's par") {
    const int number = GENERATE(range(1, all_levels + 1));
    CAPTURE(number);
    const files::Level level = campaign_level(number);
    const solve::Par par = solve::find_par(level.puzzle.board, level.puzzle.start);
    REQUIRE(par.verdict == solve::Verdict::winnable);
    CHECK(level.par == par.moves);
}

TEST_CASE("every pin is true, by the solver and by a plain search") {
    const int number = GENERATE(range(1, all_levels + 1, sweep_stride()));
    const files::Level level = campaign_level(number);
    CAPTURE(number);
    CHECK(solve::check_pins(level.puzzle, level.pins).is_proved());
    for (const solve::Idea need : level.pins.needs) {
        CAPTURE(name(need));
        CHECK(cannot_be_won_without(level.puzzle, any_use_of({need})));
    }
}

TEST_CASE("every level pins an idea, but for the three lessons that need only rolls") {
    std::vector<int> unpinned;
    for (int number = 1; number <= all_levels; ++number) {
        if (campaign_level(number).pins.needs.empty()) {
            unpinned.push_back(number);
        }
    }
    CHECK(unpinned == std::vector{1, 3, 11});
}

TEST_CASE("every level has a name and a short tip of its own") {
    std::set<std::string> texts;
    for (int number = 1; number <= all_levels; ++number) {
        CAPTURE(number);
        const files::Level level = campaign_level(number);
        CHECK(texts.insert(level.name).second);
        CHECK(texts.insert(level.tip).second);
        CHECK_FALSE(level.tip.empty());
        CHECK(level.tip.size() <= longest_tip);
    }
}

TEST_CASE("no level is another one turned, mirrored or recoloured") {
    std::vector<Puzzle> earlier;
    for (int number = 1; number <= all_levels; ++number) {
        CAPTURE(number);
        const Puzzle level = campaign_level(number).puzzle;
        CHECK(std::ranges::count(earlier, level) == 0);
        const std::vector<Puzzle> alike = symmetric_variants(level);
        earlier.insert(earlier.end(), alike.begin(), alike.end());
    }
}

} // namespace chimp::test
