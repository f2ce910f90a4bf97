// Levels 13 to 20. These tests prove the parts of their ideas that their pins cannot say.

#include "bans.hpp"
#include "support/catch.hpp"

namespace chimp::test {

TEST_CASE("on level 14 the two balls that are furthest apart must mix first") {
    const Puzzle level = campaign_level(14).puzzle;
    for (const char* neighbours : {"a1+c1", "c1+a1", "c1+e1", "e1+c1"}) {
        CAPTURE(neighbours);
        CHECK(leads_to_dead_end(level, {neighbours}));
    }
}

TEST_CASE("on level 15 the ball must go through one filter both ways") {
    const Puzzle level = campaign_level(15).puzzle;
    CHECK(cannot_be_won_without(level, any_push_into("b5", Direction::left)));
    CHECK(cannot_be_won_without(level, any_push_into("b5", Direction::right)));
}

TEST_CASE("on level 19 no ring wants the mud that must be made") {
    const Puzzle level = campaign_level(19).puzzle;
    for (const Cell ring : level.board.rings()) {
        CHECK(level.board[ring].ring != Colour::mud);
    }
}

TEST_CASE("on level 20 the orange that must be split and mixed again is the only ball") {
    const Puzzle level = campaign_level(20).puzzle;
    REQUIRE(level.start.size() == 1);
    CHECK(level.start.begin()->colour == Colour::orange);
}

} // namespace chimp::test
