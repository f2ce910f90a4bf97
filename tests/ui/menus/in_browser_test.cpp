#include "browser_visit.hpp"

#include "support/catch.hpp"
#include "support/wait.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/ui/outline.hpp"

namespace chimp::test {

TEST_CASE("a browser shows nothing to quit and no folder") {
    BrowserVisit visit;
    visit.start();
    CHECK_FALSE(visit.button("quit"));
    visit.click("library");
    CHECK_FALSE(visit.button("show_folder"));
    visit.edit_gift();
    CHECK_FALSE(visit.button("show_folder"));
}

TEST_CASE("in a browser Open asks for a file, and only the screen that asked gets it") {
    BrowserVisit visit;
    const ui::Picked picked{put_pack(visit, "gift.json", "", {21})};
    visit.start();
    visit.click("library");
    visit.click("open");
    CHECK(visit.screen() == "library");
    CHECK(visit.take_effect<ui::AskFile>());
    SECTION("while it is still shown") {
        visit.send(picked);
        CHECK(visit.screen() == "levels");
    }
    SECTION("after it has closed") {
        visit.click("back");
        visit.send(picked);
        CHECK(visit.screen() == "title");
    }
}

TEST_CASE("in a browser a pack is written as a download, or into a page") {
    BrowserVisit visit;
    visit.edit_gift();
    visit.click("write_file");
    visit.wait_for_work();
    visit.wait(0);
    const auto written = files::read_file(visit.folder / "Downloads" / "gift.json", 1 << 20).bytes;
    REQUIRE(written);
    visit.click("write_page");
    visit.wait_for_work();
    const ui::SavePage page = visit.take_effect<ui::SavePage>().value();
    CHECK(page.file_name == "gift.html");
    CHECK(page.pack_file == *written);
}

TEST_CASE("in a browser Save as downloads a copy, and the level stays in the browser") {
    BrowserVisit visit;
    const auto width_in = [&](const char* folder) {
        const auto file = visit.folder / folder / "my-level.json";
        return files::read_level(file).draft.value().puzzle.board.width();
    };
    visit.start("", true);
    visit.click("wider");
    visit.click("save_as");
    CHECK(visit.view().notice == "Saved as my-level.json");
    CHECK(width_in("Downloads") == 6);

    visit.start("", true);
    CHECK(visit.view().editor.value().unsaved);
    visit.click("save");
    visit.click("save_as");
    visit.click("wider");
    visit.click("save");
    CHECK(width_in("save/my-levels") == 7);
    CHECK(width_in("Downloads") == 6);
}

TEST_CASE("in a browser a pack's removal says that it is for good, and can be undone") {
    BrowserVisit visit;
    visit.start(put_pack(visit, "gift.json", "", {21}));
    visit.click("back");
    visit.click("library");
    CHECK_FALSE(visit.button("undo"));
    visit.click("remove_1");
    CHECK_THAT(visit.words(), mentions("gone from this browser"));
    visit.click("remove");
    CHECK_FALSE(visit.button("pack_1"));
    visit.click("undo");
    CHECK_THAT(visit.words_on("pack_1"), mentions("Gift"));
    CHECK_FALSE(visit.button("undo"));
}

TEST_CASE("a win is not shown until the browser has stored it") {
    BrowserVisit visit;
    bool is_storing = true;
    visit.platform.is_storing = [&] { return is_storing; };
    visit.start(easy_code(9));
    for (const char* const key : {"Space", "Down", "Space"}) {
        visit.game().handle(ui::KeyPress{key}, visit.now());
    }

    wait_until([&] { return files::is_there(visit.folder / "save" / "save.json"); });
    visit.game().advance(visit.now() + 0.5);
    REQUIRE(visit.view().play.value().moves.size() == 1);
    CHECK_FALSE(visit.view().play.value().won);
    is_storing = false;
    visit.wait(0.5);
    CHECK(visit.view().play.value().won);
    CHECK_THAT(visit.view().notice, !mentions("slow"));
}

TEST_CASE("the outline names every button in words, and leaves out what a dialog covers") {
    Visit visit;
    visit.start();
    const auto names = [&] {
        Words all;
        for (const ui::Button& button : ui::outline_of(visit.view(), {}).buttons) {
            all.push_back(button.text);
        }
        return all;
    };
    CHECK(std::ranges::count(names(), "Editor") == 1);
    CHECK(std::ranges::count(names(), "How to play") == 1);
    visit.start(put_pack(visit, "gift.json", "", {21}));
    visit.click("back");
    visit.click("library");
    CHECK(std::ranges::count(names(), "Back") == 1);
    visit.click("remove_1");
    CHECK(names() == Words{"Remove", "Cancel"});
}

} // namespace chimp::test
