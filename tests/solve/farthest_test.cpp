#include "chimp/solve/farthest.hpp"
#include "solve/samples.hpp"
#include "support/catch.hpp"
#include "support/sweep.hpp"

#include <algorithm>

namespace chimp::test {
namespace {

/// Every placement that a position gives, with its par, found by solving each in turn.
std::vector<std::pair<solve::Placement, int>> every_placement(const Puzzle& level) {
    // Play stops at a win, so the only ring wants a colour that takes every primary to make.
    const Board endless =
        solve::with_rings(level.board, {{level.start.begin()->cell, colours.back()}});
    std::vector<std::pair<solve::Placement, int>> all;
    for (const auto& entry : plain::map_positions(endless, level.start)) {
        solve::Placement rings;
        for (const Ball ball : entry.first) {
            rings.push_back({ball.cell, ball.colour});
        }
        const Board board = solve::with_rings(level.board, rings);
        all.emplace_back(rings, solve::find_par(board, level.start).moves);
    }
    return all;
}

bool holds_every_primary(const Position& position) {
    Colour all = Colour::none;
    for (const Ball ball : position) {
        all = mix(all, ball.colour);
    }
    return all == colours.back();
}

} // namespace

TEST_CASE("the farthest rings are all those with the longest shortest answer") {
    const int at_most = GENERATE(2, solve::any_length);
    for (std::uint32_t seed = 0; seed < sweep_size(60U); ++seed) {
        const Puzzle level = random_puzzle(seed);
        if (holds_every_primary(level.start)) {
            continue;
        }
        INFO(drawn(level));
        const auto found = solve::farthest_rings(level.board, level.start, {}, at_most).value();
        std::vector<solve::Placement> expected;
        for (const auto& [rings, par] : every_placement(level)) {
            REQUIRE((par <= found.par || par > at_most));
            if (par == found.par && par > 0) {
                expected.push_back(rings);
            }
        }
        std::ranges::sort(expected, std::ranges::lexicographical_compare);
        expected.erase(std::unique(expected.begin(), expected.end()), expected.end());
        CHECK(found.par <= at_most);
        CHECK(found.placements == expected);
        CHECK(solve::farthest_rings(level.board, level.start, {found.positions}, at_most));
        CHECK_FALSE(
            solve::farthest_rings(level.board, level.start, {found.positions - 1}, at_most));
    }
}

TEST_CASE("a ball that cannot move gives no placement") {
    const Puzzle level = puzzle({"r # (r)"});
    const solve::Farthest found = solve::farthest_rings(level.board, level.start).value();
    CHECK(found.par == 0);
    CHECK(found.placements.empty());
}

} // namespace chimp::test
