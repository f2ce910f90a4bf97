#include "visit.hpp"

#include "support/catch.hpp"

namespace chimp::test {
namespace {

void open_keys(Visit& visit) {
    visit.start();
    visit.click("settings");
    visit.click("keys");
}

TEST_CASE("every setting can be changed, and is kept", "[threads]") {
    Visit visit;
    visit.start();
    visit.click("settings");
    visit.key("Left");
    for (const char* name : {"muted", "full_screen", "reduced_motion", "high_contrast",
                             "show_fewest", "dead_end_warnings"}) {
        visit.click(name);
    }
    visit.start();
    CHECK(visit.game().settings() ==
          files::Settings{60, true, true, true, true, true, false, false});
    CHECK(visit.view().high_contrast);
    CHECK(visit.view().changes_at == ui::never);
}

TEST_CASE("the music has a volume of its own", "[threads]") {
    Visit visit;
    visit.start();
    visit.click("settings");
    visit.key("Down");
    visit.key("Left");
    visit.start();
    CHECK(visit.game().settings() == files::Settings{.music_volume = 50});
}

TEST_CASE("a rebound key does its new job, and the old key none", "[threads]") {
    Visit visit;
    open_keys(visit);
    visit.click("key_mute");
    visit.key("Q");
    visit.start();
    visit.key("M");
    CHECK_FALSE(visit.game().settings().muted);
    visit.key("Q");
    CHECK(visit.game().settings().muted);
}

TEST_CASE("a key that is taken is exchanged, and Reset undoes it all", "[threads]") {
    Visit visit;
    open_keys(visit);
    visit.click("key_undo");
    visit.key("Y");
    CHECK(visit.game().settings().keys == files::KeyBindings{{"undo", {"Y"}}, {"redo", {"Z"}}});
    CHECK_THAT(visit.view().notice, mentions("Redo: Z"));
    visit.click("reset");
    CHECK(visit.game().settings().keys.empty());
}

TEST_CASE("no rebinding takes away the arrows, Return or Escape", "[threads]") {
    Visit visit;
    open_keys(visit);
    for (const char* fixed : {"Return", "Escape"}) {
        visit.click("key_hint");
        visit.key("Down");
        visit.key(fixed);
        CHECK_FALSE(visit.button("cancel"));
        CHECK(visit.game().settings().keys.empty());
    }
    for (const char* action : {"key_down", "key_confirm", "key_back", "key_hint"}) {
        visit.click(action);
        visit.key("Space");
    }
    visit.start();
    visit.key("Down");
    visit.key("Return");
    CHECK(visit.screen() == "daily");
    visit.key("Escape");
    CHECK(visit.screen() == "title");
}

} // namespace
} // namespace chimp::test
