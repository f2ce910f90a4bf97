#include "chimp/files/household.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/wait.hpp"

#include <thread>

namespace chimp::test {
namespace {

using files::Household;

/// Starts the game's storage in the folder, as the player of this name or else as the last one.
Household household_in(const Scratch& folder, const std::string& name = "") {
    return {folder / "save", {}, name};
}

void win_in(Household& household, const std::string& board) {
    household.progress().record_win(board, {1, 1, false, {"a1-b1"}});
}

void win_as(const Scratch& folder, const std::string& name, const std::string& board) {
    Household household = household_in(folder, name);
    win_in(household, board);
}

std::vector<std::string> boards_won(Household& household) {
    std::vector<std::string> boards;
    for (const auto& [board, win] : household.progress().save().results) {
        boards.push_back(board);
    }
    return boards;
}

std::vector<std::string> boards_won_by(const Scratch& folder, const std::string& name) {
    Household household = household_in(folder, name);
    return boards_won(household);
}

using Boards = std::vector<std::string>;

} // namespace

TEST_CASE("one player needs no roster, and is in the save folder itself", "[threads]") {
    const Scratch folder;
    win_as(folder, "", "x");
    CHECK_FALSE(std::filesystem::exists(folder / "save" / "players.json"));
    CHECK(files::Progress(folder / "save").result("x"));
    CHECK(boards_won_by(folder, "player 1") == Boards{"x"});
}

TEST_CASE("a name on a folder that was never played goes to the first player", "[threads]") {
    const Scratch folder;
    win_as(folder, "Ann", "x");
    const Household household = household_in(folder);
    CHECK(household.roster().players == std::vector<files::Player>{{.name = "Ann"}});
}

TEST_CASE("players have their own progress and settings, and share the library", "[threads]") {
    const Scratch folder;
    win_as(folder, "Ann", "ann's");
    Household household = household_in(folder);
    files::Progress& progress = household.progress();
    const files::Settings& settings = progress.settings();
    progress.set_settings({.volume = 5, .high_contrast = true, .hat = "forest"});
    progress.keep_attempt("begun", {{"a1-b1"}, 1, false});
    progress.link_to_library(folder / "one", "One");

    REQUIRE_FALSE(household.add("Bob"));
    CHECK(settings == files::Settings{.volume = 5});
    CHECK_FALSE(progress.attempt("begun"));
    win_in(household, "bob's");
    CHECK(boards_won(household) == Boards{"bob's"});
    progress.link_to_library(folder / "two", "Two");
    CHECK(progress.library().size() == 2);
    CHECK(progress.my_levels() == folder / "save" / "my-levels");

    REQUIRE_FALSE(household.play_as(files::first_save));
    CHECK(boards_won(household) == Boards{"ann's"});
    CHECK(settings.hat == "forest");
    CHECK(progress.attempt("begun"));
    CHECK(progress.library().size() == 2);
    CHECK(household.take_notices().empty());
}

TEST_CASE("the last player chosen plays next time", "[threads]") {
    const Scratch folder;
    win_as(folder, "Ann", "x");
    REQUIRE_FALSE(household_in(folder).add("Bob"));
    CHECK(household_in(folder).current().name == "Bob");
    REQUIRE_FALSE(household_in(folder).play_as(files::first_save));
    CHECK(household_in(folder).current().name == "Ann");
}

TEST_CASE("a name stays text, and is never a path", "[threads]") {
    const Scratch folder;
    win_as(folder, "Ann", "x");
    const std::string name = GENERATE("../../out", "/etc", "C:\\x", "CON", "..", "{}", "\"", "猿");
    win_as(folder, name, "y");
    CHECK(household_in(folder).current().name == name);
    CHECK(boards_won_by(folder, name) == Boards{"y"});
    CHECK(files::Progress(folder / "save" / "players" / "2").result("y"));
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("names are tidied, and are the same whatever their case or accents' form", "[threads]") {
    CHECK(files::tidy_player_name(" \tZoe\u0308\x1b \u00a0") == "Zo\u00eb");
    for (const std::string& bad : Boards{"", " \n", "\u200b", "Zo\xeb", std::string(31, 'x')}) {
        CHECK_FALSE(files::tidy_player_name(bad));
    }
    const Scratch folder;
    win_as(folder, "Zo\u00eb", "x");
    CHECK(boards_won_by(folder, " ZOE\u0308 ") == Boards{"x"});
    Household household = household_in(folder);
    CHECK_THAT(household.add("zo\u00eb").value(), mentions("already"));
    CHECK_THAT(household.add(" ").value(), mentions("1 to 30"));
    CHECK_FALSE(household.rename(files::first_save, "ZO\u00cb"));
    CHECK(household.roster().players.size() == 1);
}

TEST_CASE("starting again is undone in a later run, and no win is lost", "[threads]") {
    const Scratch folder;
    win_as(folder, "Ann", "ann's");
    const std::string name = GENERATE("Ann", "Bob");
    win_as(folder, name, "before");
    const Boards before = boards_won_by(folder, name);
    {
        Household household = household_in(folder, name);
        files::Progress& progress = household.progress();
        progress.set_settings({.high_contrast = true, .has_met_white = true, .hat = "forest"});
        progress.link_to_library(folder / "pack", "Pack");
        REQUIRE_FALSE(household.start_again(household.current().id()));
        CHECK(progress.save() == files::Save{.settings = {.high_contrast = true}});
        CHECK(progress.library().size() == 1);
        win_in(household, "since");
        REQUIRE_FALSE(household.start_again(household.current().id()));
        progress.set(&files::Settings::volume, 3);
    }
    Household household = household_in(folder, name);
    CHECK(boards_won(household).empty());
    REQUIRE_FALSE(household.undo_start_again(household.current().id()));
    CHECK(boards_won(household) == Boards{"since"});
    REQUIRE_FALSE(household.undo_start_again(household.current().id()));
    Boards all = before;
    all.emplace_back("since");
    CHECK(boards_won(household) == all);
    CHECK(household.progress().settings().hat == "forest");
    CHECK(household.progress().settings().volume == 3);
    CHECK(household.progress().library().size() == 1);
    CHECK_FALSE(household.current().has_started_again());
}

TEST_CASE("wins that another copy stored meanwhile are exported, and kept by Undo", "[threads]") {
    const Scratch folder;
    win_as(folder, "Ann", "before");
    Household household = household_in(folder, "Ann");
    REQUIRE_FALSE(household.start_again(files::first_save));
    win_as(folder, "Ann", "elsewhere");
    REQUIRE_FALSE(household.export_to(files::first_save, folder / "ann.json"));
    CHECK(files::read_player_file(folder / "ann.json", {})
              .player.value()
              .save.results.contains("elsewhere"));
    REQUIRE_FALSE(household.undo_start_again(files::first_save));
    CHECK(boards_won(household) == Boards{"before", "elsewhere"});
}

TEST_CASE("a removed player comes back whole in a later run", "[threads]") {
    const Scratch folder;
    win_as(folder, "Ann", "ann's");
    win_as(folder, "Bob", "bob's");
    {
        Household household = household_in(folder, "Ann");
        REQUIRE_FALSE(household.remove(files::first_save));
        CHECK(boards_won(household) == Boards{"bob's"});
        CHECK_THAT(household.remove(household.current().id()).value(), mentions("only player"));
        CHECK(household.play_as(files::first_save));
    }
    Household household = household_in(folder, "Ann");
    CHECK(boards_won(household).empty());
    CHECK_THAT(household.bring_back(files::first_save).value(), mentions("Rename"));
    REQUIRE_FALSE(household.rename(household.current().id(), "Anna"));
    REQUIRE_FALSE(household.bring_back(files::first_save));
    CHECK(boards_won_by(folder, "Ann") == Boards{"ann's"});
}

TEST_CASE("a player is not reset or removed while another copy plays them", "[threads]") {
    const Scratch folder;
    win_as(folder, "Ann", "x");
    Household household = household_in(folder, GENERATE("Ann", "Bob"));
    {
        const Household other = household_in(folder, "Ann");
        CHECK_THAT(household.start_again(files::first_save).value(), mentions("another window"));
        CHECK_THAT(household.remove(files::first_save).value(), mentions("another window"));
    }
    CHECK_FALSE(household.start_again(files::first_save));
}

TEST_CASE("copies that start and win at once keep each player's wins apart", "[threads]") {
    const Scratch folder;
    const Boards names = GENERATE(Boards{"Ann", "Bob"}, Boards{"Ann", "Bob", "Bob"});
    constexpr std::size_t wins = 10;
    const auto win_many = [&](std::size_t copy) {
        Household household = household_in(folder, names[copy]);
        for (std::size_t i = 0; i < wins; ++i) {
            win_in(household, names[copy] + std::to_string(copy * wins + i));
            household.progress().link_to_library(folder / std::to_string(copy * wins + i), "Pack");
            wait_until([&] { return !household.progress().is_saving_win(); });
        }
    };
    std::vector<std::thread> copies;
    copies.reserve(names.size());
    for (std::size_t copy = 0; copy < names.size(); ++copy) {
        copies.emplace_back(win_many, copy);
    }
    for (std::thread& copy : copies) {
        copy.join();
    }
    for (const std::string& name : names) {
        const Boards won = boards_won_by(folder, name);
        CHECK(std::ssize(won) == std::ranges::count(names, name) * static_cast<long>(wins));
        CHECK(won.front().starts_with(name));
        CHECK(won.back().starts_with(name));
    }
    Household household = household_in(folder);
    CHECK(household.roster().players.size() == 2);
    CHECK(household.progress().library().size() == names.size() * wins);
}

TEST_CASE("a damaged roster is set aside, and every save is still a player", "[threads]") {
    const Scratch folder;
    win_as(folder, "Ann", "ann's");
    win_as(folder, "Bob", "bob's");
    const std::string damaged =
        GENERATE("", "{\"format\": 1, \"pla", R"({"format": 1, "players": []})",
                 R"({"format": 1, "players": [{"saves": []}]})",
                 R"({"format": 1, "players": [{"saves": [-1]}]})",
                 R"({"format": 1, "players": [{"saves": [1]}, {"saves": [1]}]})");
    put_file(folder / "save" / "players.json", damaged);
    Household household = household_in(folder);
    CHECK_THAT(household.take_notices().at(0), mentions("damaged"));
    CHECK(boards_won(household) == Boards{"ann's"});
    REQUIRE_FALSE(household.play_as(2));
    CHECK(boards_won(household) == Boards{"bob's"});
    CHECK(std::filesystem::exists(folder / "save" / "players.damaged.json"));
    CHECK(file_bytes(folder / "save" / "players.damaged.json") == damaged);
    CHECK(household_in(folder).take_notices().empty());
}

TEST_CASE("a newer roster is read, and never written", "[threads]") {
    const Scratch folder;
    const std::string newer =
        R"({"format": 2, "players": [{"name": "Ann", "saves": [1]}, {"name": "Bob", "saves": [2]}]})";
    put_file(folder / "save" / "players.json", "\xEF\xBB\xBF" + newer);
    Household household = household_in(folder);
    CHECK_THAT(household.add("Cy").value(), mentions("newer version"));
    CHECK_FALSE(household.play_as(2));
    CHECK(household.current().name == "Bob");
    CHECK_THROWS_WITH(household_in(folder, "Cy"), mentions("newer version"));
    CHECK(file_bytes(folder / "save" / "players.json") == "\xEF\xBB\xBF" + newer);
}

TEST_CASE("a change that cannot be written is refused, and nobody is switched", "[threads]") {
    const Scratch folder;
    win_as(folder, "Ann", "x");
    put_file(folder / "save" / "players", "a file where the folder should be");
    Household household = household_in(folder);
    CHECK_THAT(household.add("Bob").value(), mentions("Nothing was changed"));
    CHECK(household.start_again(files::first_save));
    CHECK(boards_won(household) == Boards{"x"});
    CHECK(household_in(folder).roster().players == std::vector<files::Player>{{.name = "Ann"}});
}

TEST_CASE("importing adds wins to any player, and names one who had no name", "[threads]") {
    const Scratch home;
    const Scratch away;
    win_as(home, "Ann", "at home");
    REQUIRE_FALSE(household_in(home).export_to(files::first_save, home / "ann.json"));
    const files::PlayerFile file = files::read_player_file(home / "ann.json", {}).player.value();

    win_as(away, "", "away");
    win_as(away, "Bob", "bob's");
    REQUIRE_FALSE(
        household_in(away, GENERATE("Player 1", "Bob")).import_into(files::first_save, file));
    CHECK(boards_won_by(away, "Ann") == Boards{"at home", "away"});
    CHECK(boards_won_by(away, "Bob") == Boards{"bob's"});
}

TEST_CASE("an export never replaces a save, nor stands for one that is unreadable", "[threads]") {
    const Scratch folder;
    win_as(folder, "Ann", "ann's");
    win_as(folder, "Bob", "bob's");
    const Household household = household_in(folder, "Bob");
    CHECK_THAT(household.export_to(2, folder / "save" / "save.json").value(), mentions("outside"));
    put_file(folder / "save" / "save.json", R"({"format": 2})");
    CHECK_THAT(household.export_to(1, folder / "ann.json").value(), mentions("cannot be read"));
    CHECK_FALSE(std::filesystem::exists(folder / "ann.json"));
}

} // namespace chimp::test
