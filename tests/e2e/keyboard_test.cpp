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

TEST_CASE("Alt+Enter turns full screen on and off") {
    const Desk desk;
    Player player(desk);
    player.click(player.button("settings"));
    player.wait_for({{"screen", "settings"}});
    for (const bool is_on : {true, false}) {
        player.keys({"alt+Return"});
        player.wait_for({{"values", {{"full_screen", is_on}}}});
    }
}

TEST_CASE("an attempt resumes with its undo history after a kill") {
    const Desk desk;
    const std::string level = desk.level({"y . b . . (g)", "r . . . . ."});
    {
        Player player(desk, {level});
        player.drag("a2-b2");
        player.drag("a1+c1");
        player.drag("c1-e1");
        player.keys({"z"});
        desk.wait_for_save([](const nlohmann::json& save) {
            const nlohmann::json& attempts = save.at("attempts");
            return !attempts.empty() && attempts.front().at("steps").size() == 3 &&
                   attempts.front().at("done") == 2;
        });
        CHECK(player.end(SIGKILL) == 128 + SIGKILL);
    }
    Player player(desk, {level});
    CHECK(player.shown().at("moves") == Words{"a2-b2", "a1+c1"});
    player.keys({"y"});
    player.wait_for({{"moves", Words{"a2-b2", "a1+c1", "c1-e1"}}});
    player.keys({"z", "z", "ctrl+z"});
    CHECK(colour_at(player.wait_for({{"moves", Words{}}}), "a1") == "yellow");
}

} // namespace chimp::test
