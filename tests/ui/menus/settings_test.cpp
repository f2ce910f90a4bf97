#include "visit.hpp"

#include "support/boards.hpp"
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

TEST_CASE("the text size goes round its three steps, and is kept", "[threads]") {
    Visit visit;
    visit.start();
    for (const int size : {125, 150, 100}) {
        visit.click("settings");
        visit.click("text_size");
        CHECK(visit.button("text_size").value().key == std::to_string(size) + "%");
        visit.start();
        CHECK(visit.view().text_growth == static_cast<float>(size) / 100);
    }
}

TEST_CASE("Alt+Enter toggles full screen anywhere, and does nothing else", "[threads]") {
    const Words route = GENERATE(Words{}, Words{"continue"}, Words{"settings", "keys", "key_hint"},
                                 Words{"editor", "details"}, Words{"editor", "ideas"});
    CAPTURE(route);
    Visit visit;
    visit.start();
    for (const std::string& name : route) {
        visit.click(name);
        visit.wait_for_work();
    }
    const std::string before = visit.words();
    visit.key(ui::alt_return);
    visit.send(ui::KeyPress{.key = ui::alt_return, .repeat = true});
    CHECK(visit.settings().full_screen);
    visit.key(ui::alt_return);
    CHECK_FALSE(visit.settings().full_screen);
    CHECK(visit.words() == before);

    // Return goes on repeating if Alt is let go first.
    const ui::View view = visit.view();
    visit.send(ui::KeyPress{.key = "Return", .repeat = true});
    CHECK(visit.screen() == view.screen);
    CHECK(visit.view().focus == view.focus);
    CHECK(visit.settings().keys.empty());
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
