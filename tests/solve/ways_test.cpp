#include "chimp/solve/pins.hpp"
#include "chimp/solve/ways.hpp"
#include "random_boards.hpp"
#include "samples.hpp"
#include "support/catch.hpp"
#include "support/sweep.hpp"

#include <map>

namespace chimp::test {
namespace {

using Ending = std::vector<std::pair<Cell, Colour>>;

Ending ending_of(const Position& position) {
    Ending homes;
    for (const Ball ball : position) {
        homes.emplace_back(ball.home, ball.colour);
    }
    std::sort(homes.begin(), homes.end());
    return homes;
}

std::map<Ending, int> shortest_by_ending(const Sample& sample) {
    std::map<Ending, int> shortest;
    for (const auto& [position, node] : sample.plain) {
        if (node.remaining == 0) {
            int& least = shortest.emplace(ending_of(position), node.depth).first->second;
            least = std::min(least, node.depth);
        }
    }
    return shortest;
}

} // namespace

TEST_CASE("the ways are a shortest win for each ending that the plain map has") {
    std::size_t with_several = 0;
    for (const Sample& sample : samples()) {
        INFO(drawn(sample.puzzle));
        const solve::Ways ways = solve::ways_to_win(sample.puzzle);
        std::map<Ending, int> found;
        for (const std::vector<Move>& win : ways.wins) {
            REQUIRE(is_answer(sample.puzzle, win));
            found.emplace(ending_of(play_legal(sample.puzzle, win).position),
                          static_cast<int>(win.size()));
        }
        REQUIRE(ways.is_complete);
        REQUIRE(found.size() == ways.wins.size());
        REQUIRE(found == shortest_by_ending(sample));
        REQUIRE(std::ranges::is_sorted(ways.wins, {}, [](const auto& win) { return win.size(); }));
        with_several += ways.wins.size() > 1 ? 1 : 0;
    }
    CHECK(with_several > sweep_size(10U));
}

TEST_CASE("a win without a technique is as short as the plain map allows, and never uses it") {
    std::size_t detours = 0;
    for (const Sample& sample : samples()) {
        const auto& [board, start] = sample.puzzle;
        const auto answer = solve::shortest_answer(board, start).moves;
        for (const solve::Technique banned : solve::techniques_in(sample.puzzle, answer)) {
            INFO(drawn(sample.puzzle) << name(banned));
            const solve::SearchResult without = solve::win_without(sample.puzzle, banned);
            REQUIRE(without.at_most() ==
                    plain::map_positions(board, start, banned).at(start).remaining);
            REQUIRE(is_answer(sample.puzzle, without.found) == without.at_most().has_value());
            REQUIRE(std::ranges::count(solve::techniques_in(sample.puzzle, without.found),
                                       banned) == 0);
            detours += without.at_most() ? 1 : 0;
        }
    }
    CHECK(detours > sweep_size(5U));
}

TEST_CASE("a level too big to map still has its first way, and says that there may be more") {
    const Puzzle roomy = BoardMaker(0).roomy();
    const solve::Ways ways = solve::ways_to_win(roomy, {100'000});
    CHECK_FALSE(ways.is_complete);
    CHECK(names_of(ways.wins.at(0)) ==
          names_of(solve::solve_position(roomy.board, roomy.start).found));
}

} // namespace chimp::test
