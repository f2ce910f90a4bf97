// Levels 13 to 20. Each is built around one idea, and cannot be won without it.

#include "bans.hpp"
#include "chimp/solve/study.hpp"
#include "support/catch.hpp"

#include <algorithm>

namespace chimp::test {
namespace {

KindOfMove any_push_into(Cell filter, Direction way) {
    return [filter, way](const Board&, const Position&, Move move) {
        return move.to == filter && direction(move) == way;
    };
}

} // namespace

TEST_CASE("on level 13 balls must meet away from home") {
    CHECK(cannot_be_won_without(campaign_level(13).puzzle, solve::Technique::meet));
}

TEST_CASE("on level 14 the two balls that are furthest apart must mix first") {
    const Puzzle level = campaign_level(14).puzzle;
    CHECK(cannot_be_won_without(level, making("orange")));
    for (const char* neighbours : {"a1+c1", "c1+a1", "c1+e1", "e1+c1"}) {
        CAPTURE(neighbours);
        CHECK(leads_to_dead_end(level, {neighbours}));
    }
}

TEST_CASE("on level 15 the ball must go through one filter both ways") {
    const Puzzle level = campaign_level(15).puzzle;
    CHECK(cannot_be_won_without(level, any_push_into(cell_of("b5"), Direction::left)));
    CHECK(cannot_be_won_without(level, any_push_into(cell_of("b5"), Direction::right)));
}

TEST_CASE("on level 16 a filled ring must stop a ball on the ice") {
    CHECK(cannot_be_won_without(campaign_level(16).puzzle, solve::Technique::backstop));
}

TEST_CASE("on level 17 red must ride inside orange, and then inside purple") {
    const Puzzle level = campaign_level(17).puzzle;
    const auto needed = solve::needs(level).value();
    CHECK(std::ranges::count(needed, solve::Technique::hitchhike) == 1);
    CHECK(cannot_be_won_without(level, making("orange")));
    CHECK(cannot_be_won_without(level, making("purple")));
}

TEST_CASE("on level 18 a ball must leave the ring that it fills") {
    CHECK(cannot_be_won_without(campaign_level(18).puzzle, leaving_ring("any")));
}

TEST_CASE("on level 19 mud must be made, though no ring wants it") {
    const Puzzle level = campaign_level(19).puzzle;
    CHECK(cannot_be_won_without(level, solve::Technique::mud));
    for (const Cell ring : level.board.rings()) {
        CHECK(level.board[ring].ring != Colour::mud);
    }
}

TEST_CASE("on level 20 the only ball must be taken apart and put together again") {
    const Puzzle level = campaign_level(20).puzzle;
    REQUIRE(level.start.size() == 1);
    CHECK(cannot_be_won_without(level, solve::Technique::split));
    CHECK(cannot_be_won_without(level, making(name(level.start.begin()->colour))));
}

} // namespace chimp::test
