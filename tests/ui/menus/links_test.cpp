#include "browser_visit.hpp"

#include "support/catch.hpp"

#include "chimp/files/pack.hpp"
#include "chimp/links/pack_link.hpp"

namespace chimp::test {
namespace {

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

    desktop.platform.web_address = page_address;
    desktop.start(easy_code(9));
    desktop.click("copy_link");
    CHECK(desktop.copied_text() == page_address + '#' + easy_code(9));
    desktop.win();
    desktop.click("copy_moves");
    CHECK(desktop.copied_text() == page_address + '#' + easy_code(9) + ":a1-a2");
}

TEST_CASE("any build plays a pasted link, and watches one that has moves") {
    const std::string page =
        GENERATE(as<std::string>{}, page_address, "file:///my%20games/cheery-chimp.html", "");
    Visit visit;
    visit.start();
    visit.send(ui::Pasted{page + '#' + easy_code(9) + '\n'});
    CHECK(visit.view().play.value().code == easy_code(9));
    CHECK_FALSE(visit.view().play.value().watching);

    visit.send(ui::Pasted{page + '#' + easy_code(8) + "%3Aa1-a2"});
    CHECK(visit.view().play.value().code == easy_code(8));
    CHECK(visit.view().play.value().watching);
}

TEST_CASE("a board's link is played whatever a site or a sentence adds to its end") {
    const std::string added = GENERATE(as<std::string>{}, "?utm_source=x", "&fbclid=1", "。", ").");
    Visit visit;
    visit.start('#' + easy_code(9) + added);
    CHECK(visit.view().play.value().code == easy_code(9));
}

TEST_CASE("someone who is sent a board is told the rules, until their first win") {
    Visit visit;
    visit.start('#' + easy_code(9));
    CHECK_THAT(visit.view().play.value().says, mentions("Drag a ball"));
    CHECK(visit.view().notice.empty());
    visit.click("how_to_play");
    CHECK(visit.screen() == "how_to_play");
    visit.click("back");
    visit.win();

    visit.start('#' + easy_code(8));
    CHECK_THAT(visit.view().play.value().says, !mentions("Drag a ball"));
    CHECK_THAT(visit.view().notice, mentions("Fewest comes back"));
    CHECK_FALSE(visit.button("how_to_play"));
}

TEST_CASE("a link that a browser is sent to is played, even from the editor") {
    Visit visit;
    visit.start("", true);
    visit.send(ui::Dropped{'#' + easy_code(9)});
    CHECK(visit.view().play.value().code == easy_code(9));
}

TEST_CASE("a pack's link puts it in the library once, from any screen", "[threads]") {
    const std::string link = gift_link();
    REQUIRE(link.starts_with(page_address + "#pack="));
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
        std::pair{links::link_to_pack(page_address, "not a pack").value(), "damaged or cut short"},
        std::pair{std::string("#chim"), "damaged or cut short"},
        std::pair{"#pack=" + std::string(100'000, 'A'), "too big"});
    Visit visit;
    visit.start(opened);
    CHECK(visit.screen() == "title");
    CHECK_THAT(visit.view().notice, mentions(message));
}

} // namespace chimp::test
