#include "visit.hpp"

#include "chimp/files/path.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

void type_name(Visit& visit, const std::string& name) {
    REQUIRE(visit.screen() == "player_name");
    visit.send(ui::Typed{name});
    visit.key("Return");
}

void click_through(Visit& visit, const std::vector<std::string>& buttons) {
    for (const std::string& button : buttons) {
        visit.click(button);
    }
}

/// Gives the first player one win, and adds Bob, who is then playing at the title.
void start_with_bob(Visit& visit) {
    visit.mark_won(easy_code(1));
    visit.start();
    click_through(visit, {"players", "new_player"});
    type_name(visit, "Bob");
}

} // namespace

TEST_CASE("nobody is asked who is playing until there are two", "[threads]") {
    Visit visit;
    visit.start();
    CHECK(visit.screen() == "title");
    CHECK(visit.button("players").value().text == "Player 1");
    visit.quit();

    start_with_bob(visit);
    CHECK(visit.button("players").value().text == "Bob");
    CHECK_THAT(visit.words_on("levels"), mentions("0 / 5"));

    visit.start();
    CHECK(visit.screen() == "players");
    visit.key("Return");
    CHECK(visit.button("players").value().text == "Bob");
    click_through(visit, {"players", "player_1"});
    CHECK_THAT(visit.words_on("levels"), mentions("1 / 5"));
}

TEST_CASE("a named board opens without the question, and says who is playing", "[threads]") {
    Visit visit;
    start_with_bob(visit);
    visit.start(easy_code(2));
    CHECK(visit.screen() == "play");
    CHECK(visit.view().notice == "Playing as Bob");
}

TEST_CASE("a name that is taken is asked for again", "[threads]") {
    Visit visit;
    start_with_bob(visit);
    click_through(visit, {"players", "new_player"});
    type_name(visit, "bob");
    CHECK(visit.view().notice == "There is a player called Bob already.");
    type_name(visit, "Cy");
    CHECK(visit.screen() == "title");
    click_through(visit, {"players", "manage_3", "rename"});
    type_name(visit, "Cyd");
    CHECK(visit.view().player == "Cyd");
    CHECK_THAT(visit.words(), mentions("Cyd"));
}

TEST_CASE("Start again and Remove ask first, and Remove can be undone later", "[threads]") {
    Visit visit;
    start_with_bob(visit);
    click_through(visit, {"players", "manage_1", "start_again", "cancel", "remove"});
    visit.key("Escape");
    CHECK_FALSE(visit.button("undo_start_again").value().enabled);
    click_through(visit, {"remove", "confirm"});
    CHECK(visit.screen() == "players");
    CHECK_FALSE(visit.button("player_2"));
    visit.click("manage_1");
    CHECK_FALSE(visit.button("remove").value().enabled);

    visit.start();
    click_through(visit, {"players", "removed", "bring_back_1", "player_1"});
    CHECK_THAT(visit.words_on("levels"), mentions("1 / 5"));
}

TEST_CASE("a dropped player is offered as a new one to someone of another name", "[threads]") {
    Visit home;
    start_with_bob(home);
    home.click("continue");
    home.win();
    home.start();
    click_through(home, {"manage_2", "export", "save_here"});

    Visit away;
    away.mark_won(easy_code(3));
    away.start();
    away.send(ui::Dropped{files::to_text(home.folder / "bob.json")});
    CHECK(away.button("import_as_new").value().emphasis == ui::Emphasis::primary);
    away.click("import_as_new");
    away.key("Return");
    CHECK(away.view().player == "Bob");
    CHECK_THAT(away.words_on("levels"), mentions("1 / 5"));
    CHECK(away.button("continue").value().key == "Level 2: Easy 2");

    away.send(ui::Dropped{files::to_text(home.folder / "bob.json")});
    CHECK(away.button("merge").value().emphasis == ui::Emphasis::primary);
}

TEST_CASE("a seventh player is on a second page, which opens if they are playing", "[threads]") {
    Visit visit;
    visit.start();
    for (const char* const name : {"B", "C", "D", "E", "F", "G"}) {
        click_through(visit, {"players", "new_player"});
        type_name(visit, name);
    }
    visit.start();
    CHECK(visit.button("player_7"));
    click_through(visit, {"next_page", "player_2"});
    CHECK(visit.view().player == "B");
}

} // namespace chimp::test
