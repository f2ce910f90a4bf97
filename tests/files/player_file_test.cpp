#include "chimp/files/player_file.hpp"
#include "chimp/files/save_merge.hpp"
#include "chimp/files/save_text.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace chimp::test {
namespace {

files::PlayerFileReading player_in(const std::string& bytes) {
    const Scratch folder;
    put_file(folder / "ann.json", bytes);
    return files::read_player_file(folder / "ann.json", {});
}

} // namespace

TEST_CASE("a player file holds all of a player's progress, and nothing of the computer") {
    files::Save save{.settings = {.high_contrast = true, .hat = "falls"},
                     .results = {{"x", {2, 2, false, {"a1+b1", "b1-c1"}}}},
                     .attempts = {{"y", {{"a1-b1"}, 1, true}}},
                     .dealt = {{"daily", {{"2027-01-01", "x"}}}},
                     .bookmark = files::Bookmark{.board = "y", .name = "Why"}};
    const files::Save carried = save;
    save.settings.window_width = 900;
    save.settings.browsed_folder = "/home/ann/games";
    save.library = {{"/home/ann/pack", "Pack"}};
    save.bookmark = {.mode = "pack", .board = "y", .name = "Why", .path = "/home/ann/pack/y.json"};

    const std::string text = files::player_file_text({"Ann", save});
    CHECK_THAT(text, !mentions("/home"));
    const files::PlayerFile read = player_in(GENERATE("", "\xEF\xBB\xBF") + text).player.value();
    CHECK(read.name == "Ann");
    CHECK(read.save == carried);
}

TEST_CASE("a released save can be imported as it is") {
    const std::string text = file_bytes("tests/cases/save-format-1.json");
    const files::PlayerFile read = player_in(text).player.value();
    CHECK(read.name.empty());
    REQUIRE_FALSE(read.save.results.empty());
    CHECK(read.save.results == files::parse_save(text).save.results);
}

TEST_CASE("a file that is no player is refused with its cause") {
    const std::string whole = files::player_file_text({"Ann", {}});
    CHECK_THAT(player_in(whole.substr(0, 40)).error, mentions("cut short"));
    CHECK_THAT(player_in(R"j({"format": 1, "board": ["r (r)"]})j").error, mentions("not a player"));
    CHECK_THAT(player_in("[1]").error, mentions("not a player"));
    CHECK_THAT(player_in(R"({"format": 2, "player": "Ann"})").error, mentions("newer version"));
    CHECK_THAT(player_in(R"({"format": 1, "results": 7})").error, mentions("damaged"));
    CHECK_THAT(player_in(std::string(100'000, '[') + std::string(100'000, ']')).error,
               mentions("not a player"));
    CHECK_THAT(files::read_player_file("absent.json", {}).error, mentions("absent.json"));
}

TEST_CASE("a merge keeps every win, and the better of two") {
    const files::Result short_win{1, 1, false, {"a1-c1"}};
    const files::Result long_win{2, 1, false, {"a1-b1", "b1-c1"}};
    const files::SavedAttempt own_attempt{{"a1-b1"}, 1, false};
    const files::SavedAttempt other_attempt{{"a1-a2"}, 1, false};
    const files::Save own{.settings = {.hat = "forest"},
                          .results = {{"a", short_win}, {"b", long_win}, {"c", long_win}},
                          .attempts = {{"e", own_attempt}}};
    const files::Save other{
        .settings = {.hat = "falls"},
        .results = {{"a", long_win}, {"b", short_win}, {"d", long_win}},
        .attempts = {{"c", other_attempt}, {"e", other_attempt}, {"f", other_attempt}}};

    const files::Save both = files::merged(own, other);
    CHECK(both ==
          files::Save{
              .settings = own.settings,
              .results = {{"a", short_win}, {"b", short_win}, {"c", long_win}, {"d", long_win}},
              .attempts = {{"e", own_attempt}, {"f", other_attempt}}});
    CHECK(files::merged(both, other) == both);
    CHECK(files::merged({}, other) == other);
}

TEST_CASE("a merge numbers another computer's Endless boards after the player's own") {
    const files::Save own{
        .dealt = {{"endless-easy", {{"1", "a"}, {"2", "b"}}}, {"sort-ladder", {{"1", "p"}}}}};
    const files::Save other{
        .dealt = {{"endless-easy", {{"1", "a"}, {"2", "c"}, {"9", "d"}, {"10", "e"}}},
                  {"sort-ladder", {{"1", "p"}, {"2", "q"}}}}};
    const files::Save both = files::merged(own, other);
    CHECK(both.dealt.at("endless-easy") ==
          files::Series{{"1", "a"}, {"2", "b"}, {"3", "c"}, {"4", "d"}, {"5", "e"}});
    CHECK(both.dealt.at("sort-ladder") == other.dealt.at("sort-ladder"));
    CHECK(files::merged(both, other) == both);
}

TEST_CASE("a win's moves are those of the best win, and a released win has none") {
    const files::Result released{2, 2, false};
    const files::Result with_moves{2, 2, false, {"a1+b1", "b1-c1"}};
    CHECK(better(released, with_moves) == with_moves);
    CHECK(better(with_moves, released) == with_moves);
    CHECK(better(released, {3, 2, false, {"a1-a2", "a2-a1", "a1-c1"}}) == released);

    // Version 1.1 improved this win, and kept the key that it did not know.
    const std::string improved = R"({"format": 1, "results": {"x":
        {"moves": 2, "par": 2, "solution": ["a1-a2", "a2-a1", "a1-c1"]}}})";
    CHECK(files::parse_save(improved).save.results.at("x") == released);
    const std::string again = files::amended_save(improved, {}, {.results = {{"x", with_moves}}});
    CHECK(files::parse_save(again).save.results.at("x") == with_moves);
}

} // namespace chimp::test
