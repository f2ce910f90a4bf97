#include "e2e/harness/player.hpp"
#include "support/catch.hpp"

#include <csignal>

namespace chimp::test {
namespace {

Words short_roll() {
    return {"r . . (r)"};
}

/// A desk's environment with its screen taken away.
Words headless(const Desk& desk) {
    return desk.environment() + Words{"env",
                                      "-u",
                                      "DISPLAY",
                                      "-u",
                                      "WAYLAND_DISPLAY",
                                      "-u",
                                      "SDL_VIDEODRIVER",
                                      "XDG_RUNTIME_DIR=" + desk.path("").string()};
}

} // namespace

TEST_CASE("with no display the game says so, points to chimp and exits 1") {
    const Desk desk;
    const Finished finished = run_to_end(headless(desk) + Words{program("cheery-chimp")});
    CHECK(finished.status == 1);
    CHECK_THAT(finished.output, mentions("no display"));
    CHECK_THAT(finished.output, mentions(" chimp --help"));
}

TEST_CASE("an invisible driver is used if it is asked for") {
    const Desk desk;
    Process game(headless(desk) +
                 Words{"SDL_VIDEODRIVER=dummy", program("cheery-chimp"), "--trace"});
    CHECK_THAT(game.read_line(patience()).value_or(""), mentions("\"screen\""));
    CHECK(game.end(SIGTERM) == 0);
}

TEST_CASE("the game starts in the system's language, unless it is told another") {
    const Desk desk;
    const auto language_with = [&](const std::string& locale, const Words& arguments = {}) {
        return Player(desk, arguments, {"LANG=" + locale}).shown().at("language");
    };
    CHECK(language_with("de_AT.UTF-8") == "de");
    CHECK(language_with("pt_PT.UTF-8") == "pt_BR");
    CHECK(language_with("fi_FI.UTF-8") == "en");
    CHECK(language_with("de_AT.UTF-8", {"--language", "zh_CN"}) == "zh_CN");
}

TEST_CASE("the game plays with no audio device") {
    const Desk desk;
    Player player(desk, {desk.level(short_roll())}, {"SDL_AUDIODRIVER=absent"});
    player.drag("a1-d1");
    player.wait_for({{"won", true}});
    CHECK(player.end(SIGTERM) == 0);
}

TEST_CASE("the game plays on a small screen of few colours, and its window fits") {
    const Desk desk("800x600x16");
    Player player(desk, {desk.level(short_roll())}, {"SDL_RENDER_DRIVER=software"});
    CHECK(player.shown().at("size").at(0) <= 800);
    CHECK(player.shown().at("size").at(1) <= 600);
    player.drag("a1-d1");
    player.wait_for({{"won", true}});
}

TEST_CASE("a resized window is still aimed right, and opens at that size again") {
    const Desk desk;
    const Shown size{{"size", {700, 820}}};
    {
        Player player(desk, {desk.level(short_roll())});
        player.window("windowsize", {"700", "820"});
        player.wait_for(size);
        player.drag("a1-c1");
        CHECK(player.end(SIGTERM) == 0);
    }
    CHECK(Player(desk).shown().at("size") == size.at("size"));
}

TEST_CASE("hiding the window in mid-drag drops the hold and makes no move") {
    const Desk desk;
    Player player(desk, {desk.level(short_roll())});
    player.grab("a1");
    player.move_to(player.cell("c1"));
    player.wait_for({{"hold", {{"rest", "c1"}}}});
    player.window("windowunmap");
    player.window("windowmap");
    CHECK(player.wait_for({{"hold", nullptr}}).at("moves").empty());
}

TEST_CASE("progress goes to the user's data folder unless another is named") {
    const Desk desk;
    const bool named = GENERATE(false, true);
    const std::filesystem::path usual = desk.save_folder();
    const std::filesystem::path other = desk.path("other");
    Player player(desk, Words{desk.level(short_roll())} +
                            (named ? Words{"--save-dir", other.string()} : Words{}));
    player.drag("a1-b1");
    CHECK(player.end(SIGTERM) == 0);
    CHECK_FALSE(std::filesystem::is_empty(named ? other : usual));
    CHECK_FALSE(std::filesystem::exists(named ? usual : other));
}

} // namespace chimp::test
