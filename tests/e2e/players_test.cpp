#include "e2e/harness/player.hpp"
#include "support/catch.hpp"

#include <csignal>

namespace chimp::test {
namespace {

void click_buttons(Player& player, const Words& buttons) {
    for (const std::string& button : buttons) {
        player.click(player.button(button));
    }
}

/// Wins a level as this player, and kills the game as soon as it shows the win.
void win_and_kill(const Desk& desk, const std::string& level, const std::string& name) {
    Player player(desk, {"--player", name, level});
    player.drag("a1-c1");
    player.wait_for({{"won", true}, {"player", name}});
    player.end(SIGKILL);
}

bool has_solved(const Desk& desk, const std::string& level, const std::string& name) {
    Player player(desk, {"--player", name, level});
    return player.wait_for({{"screen", "play"}, {"player", name}})
        .at("buttons")
        .contains("watch_mine");
}

} // namespace

TEST_CASE("two players have separate progress after a restart") {
    const Desk desk;
    const std::string red = desk.level({"r . (r)"}, "red.json");
    const std::string blue = desk.level({"b . (b)"}, "blue.json");
    win_and_kill(desk, red, "Ann");
    {
        Player player(desk);
        player.wait_for({{"screen", "title"}, {"player", "Ann"}});
        click_buttons(player, {"players", "new_player"});
        player.wait_for({{"takes_text", true}});
        player.type("Bob");
        player.keys({"Return"});
        player.wait_for({{"screen", "title"}, {"player", "Bob"}});
    }
    win_and_kill(desk, blue, "Bob");
    CHECK(has_solved(desk, red, "Ann"));
    CHECK_FALSE(has_solved(desk, blue, "Ann"));
    CHECK(has_solved(desk, blue, "Bob"));
    CHECK_FALSE(has_solved(desk, red, "Bob"));

    Player player(desk);
    player.wait_for({{"screen", "players"}, {"player", "Bob"}});
    click_buttons(player, {"player_1"});
    player.wait_for({{"screen", "title"}, {"player", "Ann"}});
}

TEST_CASE("Start again is undone in a later run") {
    const Desk desk;
    const std::string level = desk.level({"r . (r)"});
    win_and_kill(desk, level, "Ann");
    {
        Player player(desk);
        click_buttons(player, {"players", "manage_1", "start_again", "confirm"});
        player.wait_for_notice("Ann starts from the beginning");
        player.end(SIGKILL);
    }
    CHECK_FALSE(has_solved(desk, level, "Ann"));
    {
        Player player(desk);
        click_buttons(player, {"players", "manage_1", "undo_start_again"});
        player.wait_for_notice("The earlier wins are back");
        player.end(SIGKILL);
    }
    CHECK(has_solved(desk, level, "Ann"));
}

TEST_CASE("a player is exported, and imported on another computer") {
    const Desk home;
    const Desk away;
    const std::string red = home.level({"r . (r)"});
    const std::string blue = away.level({"b . (b)"});
    win_and_kill(home, red, "Ann");
    win_and_kill(away, blue, "Ann");
    {
        Player player(home);
        click_buttons(player, {"players", "manage_1", "export", "save_here"});
        player.wait_for_notice("Saved as");
    }
    {
        Player player(away, {home.path("ann.json").string()});
        click_buttons(player, {"merge"});
        player.wait_for_notice("The wins were added");
        CHECK(player.end(SIGTERM) == 0);
    }
    CHECK(has_solved(away, red, "Ann"));
    CHECK(has_solved(away, blue, "Ann"));
}

} // namespace chimp::test
