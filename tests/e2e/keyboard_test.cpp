#include "e2e/harness/player.hpp"
#include "support/catch.hpp"

#include <csignal>

namespace chimp::test {

TEST_CASE("the keyboard alone plays from the first start to a win") {
    const Desk desk;
    Player player(desk);
    player.keys({"Return"});
    player.wait_for({{"screen", "play"}});

    player.keys({"Tab"});
    player.wait_for({{"chosen", "a1"}});
    player.keys({"space", "Right", "Right", "Right"});
    player.wait_for({{"hold", {{"rest", "d1"}}}});
    player.keys({"space"});
    CHECK(player.wait_for({{"won", true}}).at("moves") == Words{"a1-d1"});
}

TEST_CASE("an attempt resumes with its undo history after a kill") {
    const Desk desk;
    const std::string level = desk.level({"y . b . . (g)"});
    {
        Player player(desk, {level});
        player.drag("a1-b1");
        player.drag("b1+c1");
        player.drag("c1-e1");
        player.keys({"z"});
        player.wait_for({{"moves", Words{"a1-b1", "b1+c1"}}, {"moving", false}});
        CHECK(player.end(SIGKILL) == 128 + SIGKILL);
    }
    Player player(desk, {level});
    CHECK(player.shown().at("moves") == Words{"a1-b1", "b1+c1"});
    player.keys({"y"});
    player.wait_for({{"moves", Words{"a1-b1", "b1+c1", "c1-e1"}}});
    player.keys({"z", "z", "ctrl+z"});
    CHECK(colour_at(player.wait_for({{"moves", Words{}}}), "a1") == "yellow");
}

} // namespace chimp::test
