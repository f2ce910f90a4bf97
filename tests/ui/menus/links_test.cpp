#include "packs.hpp"

#include "support/catch.hpp"
#include "support/wait.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/pack.hpp"
#include "chimp/links/pack_link.hpp"
#include "chimp/ui/outline.hpp"

namespace chimp::test {
namespace {

const std::string address = "https://example.org/chimp/";

struct BrowserVisit : Visit {
    BrowserVisit() { platform = {.web_address = address, .downloads = folder / "Downloads"}; }

    void edit_gift() { start(put_pack(*this, "gift.json", "", {21, 22}), true); }

    template <class Kind>
    std::optional<Kind> take_effect() {
        for (const ui::Effect& effect : game().take_effects()) {
            if (const auto* const found = std::get_if<Kind>(&effect)) {
                return *found;
            }
        }
        return std::nullopt;
    }
};

std::string gift_link() {
    BrowserVisit designer;
    designer.edit_gift();
    designer.click("copy_link");
    designer.wait_for_work();
    return designer.copied_text();
}

} // namespace

TEST_CASE("Copy link is offered only where there is an address to give") {
    Visit desktop;
    desktop.start(easy_code(9));
    CHECK_FALSE(desktop.button("copy_link"));

    desktop.platform.web_address = address;
    desktop.start(easy_code(9));
    desktop.click("copy_link");
    CHECK(desktop.copied_text() == address + '#' + easy_code(9));
    desktop.win();
    desktop.click("copy_moves");
    CHECK(desktop.copied_text() == address + '#' + easy_code(9) + ":a1-a2");
}

TEST_CASE("any build plays a pasted link, and watches one that has moves") {
    const std::string page =
        GENERATE(as<std::string>{}, address, "file:///my%20games/cheery-chimp.html", "");
    Visit visit;
    visit.start();
    visit.send(ui::Pasted{page + '#' + easy_code(9) + '\n'});
    CHECK(visit.view().play.value().code == easy_code(9));
    CHECK_FALSE(visit.view().play.value().watching);

    visit.send(ui::Pasted{page + '#' + easy_code(8) + "%3Aa1-a2"});
    CHECK(visit.view().play.value().code == easy_code(8));
    CHECK(visit.view().play.value().watching);
}

TEST_CASE("a link that a browser is sent to is played, even from the editor") {
    Visit visit;
    visit.start("", true);
    visit.send(ui::Dropped{'#' + easy_code(9)});
    CHECK(visit.view().play.value().code == easy_code(9));
}

TEST_CASE("a pack's link puts it in the library once, from any screen", "[threads]") {
    const std::string link = gift_link();
    REQUIRE(link.starts_with(address + "#pack="));
    Visit friend_visit;
    friend_visit.start(link);
    CHECK(friend_visit.screen() == "levels");
    friend_visit.start("", true);
    friend_visit.send(ui::Pasted{link});
    CHECK(friend_visit.screen() == "levels");

    const auto kept = files::list_folder(friend_visit.folder / "save" / "library").json_files;
    REQUIRE(kept.size() == 1);
    CHECK(files::read_pack(kept[0]).name == "Gift");
    CHECK(files::read_pack(kept[0]).entries.size() == 2);
}

TEST_CASE("a damaged or oversized link says so, and leaves the game at its title") {
    const std::string link = gift_link();
    const auto [opened, message] = GENERATE_COPY(
        std::pair{link.substr(0, link.size() - 9), "damaged or cut short"},
        std::pair{links::link_to_pack(address, "not a pack").value(), "damaged or cut short"},
        std::pair{std::string("#chim"), "damaged or cut short"},
        std::pair{"#pack=" + std::string(100'000, 'A'), "too big"});
    Visit visit;
    visit.start(opened);
    CHECK(visit.screen() == "title");
    CHECK_THAT(visit.view().notice, mentions(message));
}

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
