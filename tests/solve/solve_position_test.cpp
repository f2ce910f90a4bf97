#include "chimp/solve/cause.hpp"
#include "chimp/solve/solver.hpp"
#include "chimp/solve/study.hpp"
#include "solve/random_boards.hpp"
#include "solve/samples.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/sweep.hpp"

#include <nlohmann/json.hpp>

namespace chimp::test {
namespace {

using solve::SearchResult;
using solve::Technique;
using solve::Verdict;

Puzzle level_in(const std::string& path) {
    return puzzle(nlohmann::json::parse(file_bytes(path))["board"].get<Words>());
}

Puzzle designed(const std::string& name) {
    return level_in("tests/cases/designer/" + name + ".json");
}

constexpr solve::Budget too_little{30'000};

/// Solves the position, and replays any win that the solver claims to check that it is legal.
SearchResult checked_result(const Puzzle& level, solve::Budget budget = {}) {
    SearchResult result = solve::solve_position(level.board, level.start, budget);
    if (result.at_most()) {
        CHECK(is_won(level.board, after(level, names_of(result.found))));
        CHECK(result.at_most() == result.found.size());
    }
    return result;
}

} // namespace

TEST_CASE("every recorded roomy board has its par, and 95% of its walks a verdict") {
    const Words lines = case_lines("roomy.jsonl");
    REQUIRE(lines.size() == 60);
    int exact = 0;
    for (const std::string& line : lines) {
        const auto expected = nlohmann::json::parse(line);
        const Puzzle level = puzzle(expected["board"].get<Words>());
        INFO(drawn(level));
        const SearchResult start = checked_result(level);
        CHECK(start.verdict == Verdict::winnable);
        CHECK(start.at_least == expected["par"].get<int>());
        for (const auto& walk : expected["walks"]) {
            // Some positions with no recorded figure take a second, so they get a small budget.
            const bool is_recorded = walk.contains("remaining");
            const Position position = after(level, walk["moves"].get<Words>());
            const SearchResult later = checked_result(
                {level.board, position}, is_recorded ? solve::Budget{} : solve::Budget{250'000});
            exact += later.verdict != Verdict::too_big ? 1 : 0;
            if (is_recorded) {
                const auto& remaining = walk["remaining"];
                CHECK(later.verdict ==
                      (remaining.is_null() ? Verdict::unwinnable : Verdict::winnable));
                CHECK(later.at_least == (remaining.is_null() ? 0 : remaining.get<int>()));
            }
        }
    }
    CHECK(exact >= 114);
}

TEST_CASE("fresh roomy boards have their pars") {
    for (std::uint32_t seed = 0; seed < sweep_size(60U); ++seed) {
        CAPTURE(seed);
        CHECK(checked_result(BoardMaker(seed).roomy()).verdict == Verdict::winnable);
        CHECK(checked_result(BoardMaker(seed, all_paints).roomy()).verdict == Verdict::winnable);
    }
}

TEST_CASE("a quarter of the budget wins each icy board of recorded par, and settles half") {
    Words lines = case_lines("icy.jsonl");
    std::erase_if(lines,
                  [](const auto& line) { return !nlohmann::json::parse(line).contains("par"); });
    REQUIRE(lines.size() == 13);
    std::size_t exact = 0;
    for (const std::string& line : swept(lines)) {
        const auto expected = nlohmann::json::parse(line);
        const Puzzle level = puzzle(expected["board"].get<Words>());
        INFO(drawn(level));
        const SearchResult result = checked_result(level, {1'000'000});
        if (expected["par"].is_null()) {
            CHECK(result.verdict == Verdict::unwinnable);
        } else {
            CHECK(result.allows_par(expected["par"].get<int>()));
        }
        exact += result.verdict != Verdict::too_big ? 1U : 0U;
    }
    CHECK(exact >= swept(lines).size() / 2);
}

TEST_CASE("a designer's first boards get a verdict, and a cause if they are lost") {
    CHECK(checked_result(designed("lake-open")).at_most() == 9);

    const Puzzle lake = designed("lake-unwinnable");
    CHECK(checked_result(lake).verdict == Verdict::unwinnable);
    CHECK(solve::find_cause(lake.board, lake.start).value().ring == cell_of("e5"));

    const Puzzle no_blue = designed("no-blue");
    CHECK(checked_result(no_blue, {0}).verdict == Verdict::unwinnable);
    CHECK(solve::find_cause(no_blue.board, no_blue.start).value().ring == std::nullopt);
}

TEST_CASE("rolls alone can make a dead end on a level that is too big to map") {
    const Puzzle level = designed("home-on-ice");
    solve::Solver solver(level);
    CHECK(solver.solve(level.start).at_most() == 1);
    CHECK(solver.solve(after(level, {"a2-a1", "l4-l3", "a6-a7"})).verdict == Verdict::unwinnable);
}

TEST_CASE("sixteen balls in the open get their par") {
    const SearchResult result = checked_result(level_in("bench/boards/crowd-open.json"));
    CHECK(result.verdict == Verdict::winnable);
    CHECK(result.at_least == 13);
}

TEST_CASE("a search that cannot finish gives a range, and a win") {
    const SearchResult result = checked_result(in_each_others_way(), too_little);
    CHECK(result.verdict == Verdict::too_big);
    CHECK(result.at_least == 8);
    CHECK(result.at_most() >= 9);
}

TEST_CASE("a cancelled search claims nothing") {
    const Puzzle level = designed("lake-open");
    const std::atomic<bool> cancelled = true;
    CHECK(checked_result(level, {.cancelled = &cancelled}) == SearchResult{});
}

TEST_CASE("a roomy board is studied wherever par is all that it takes") {
    const Puzzle level = designed("lake-open");
    CHECK(solve::needs(level) == std::vector{Technique::meet, Technique::mix});
    CHECK(solve::par_needs(level) == solve::needs(level));
    CHECK_FALSE(solve::useless_pieces(level).value().empty());
    CHECK_FALSE(solve::useless_pieces(level, {20'000}, solve::Method::mapper));
}

TEST_CASE("a solver maps a small level at once, and a larger one when it is told to") {
    const Puzzle small = puzzle({"y . b", "# # (g)"});
    solve::Solver solver(small);
    CHECK(names_of(solver.solve(small.start).found) == Words{"a1+c1", "c1-c2"});
    CHECK(solver.map());
    CHECK(solver.solve(small.start, {}, 1).verdict == Verdict::unwinnable);

    solve::Solver patient(small);
    patient.solve(small.start, {2});
    CHECK_FALSE(patient.map());
    patient.map_level();
    CHECK(patient.map());

    solve::Solver roomy(designed("lake-open"));
    roomy.map_level();
    CHECK_FALSE(roomy.map());
}

TEST_CASE("a solver's hints lead to a win, even with no budget left") {
    const Puzzle level = in_each_others_way();
    solve::Solver solver(level);
    Position position = level.start;
    SearchResult result = solver.solve(position, too_little);
    for (int left = result.at_most().value(); left > 0; --left) {
        REQUIRE(result.at_most() == left);
        position = apply(level.board, position, result.found.front());
        result = solver.solve(position, {0});
    }
    CHECK(is_won(level.board, position));
}

} // namespace chimp::test
