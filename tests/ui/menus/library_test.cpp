#include "visit.hpp"

#include "support/boards.hpp"
#include "support/catch.hpp"

#include "chimp/files/path.hpp"

namespace chimp::test {
namespace {

std::string put_winter(const Visit& visit) {
    put_file(visit.folder / "winter.json",
             R"~({"title": "Deep Winter", "author": "Owl", "chapters": [
        {"name": "Thin ice", "levels": [{"board": ["r", "(r)"]}, {"board": ["x"]}, {"author": "Fox", "board": ["b", "(b)"]}]}]})~");
    return files::to_text(visit.folder / "winter.json");
}

} // namespace

TEST_CASE("a dropped pack plays, names its authors, and stays listed until it is removed",
          "[threads]") {
    Visit visit;
    visit.start();
    visit.send(ui::Dropped{put_winter(visit)});
    CHECK_THAT(visit.words(),
               mentions("Deep Winter") && mentions("by Owl") && mentions("Thin ice"));
    visit.click("level_2");
    CHECK_THAT(visit.words(), mentions("unknown cell") && mentions("Mend it in the pack"));
    visit.click("back");
    visit.click("level_1");
    CHECK_THAT(visit.words(), mentions("by Owl"));
    CHECK_FALSE(visit.button("edit"));
    visit.win();
    visit.click("next");
    visit.wait(2);
    CHECK_THAT(visit.words(), mentions("by Fox"));

    visit.start(easy_code(2));
    visit.start();
    visit.click("library");
    CHECK_THAT(visit.words_on("pack_1"), mentions("Deep Winter") && mentions("1 / 3"));
    std::filesystem::remove(visit.folder / "winter.json");
    visit.start();
    visit.click("library");
    CHECK_THAT(visit.words_on("pack_1"), mentions("Deep Winter") && mentions("1 / 3"));
    visit.click("remove_1");
    visit.click("remove");
    CHECK(std::filesystem::exists(visit.folder / "save/library/.deleted/winter.json"));
    visit.start();
    visit.click("library");
    CHECK_FALSE(visit.button("pack_1"));
}

TEST_CASE("a pack file is edited as a copy, where a deletion can be undone", "[threads]") {
    Visit visit;
    const std::string file = put_winter(visit);
    const std::string before = file_bytes(files::to_path(file));
    visit.start(file, true);
    visit.wait_for_work();
    CHECK_THAT(visit.words_on("level_1"), mentions("Par 1") && mentions("only rolls"));
    CHECK_THAT(visit.words_on("level_2"), mentions("unknown cell"));
    visit.click("write_file");
    visit.wait_for_work();
    CHECK_THAT(visit.view().notice, mentions("Finish or delete"));
    visit.click("delete");
    CHECK_FALSE(visit.button("level_3"));
    visit.click("undo");
    CHECK_THAT(visit.words_on("level_2"), mentions("unknown cell"));

    visit.click("level_1");
    visit.click("edit");
    visit.click("wider");
    visit.click("back");
    CHECK(visit.view().editor.value().question == "Save this level first?");
    CHECK(file_bytes(files::to_path(file)) == before);
}

TEST_CASE("a level played from a file has an Edit button", "[threads]") {
    Visit visit;
    put_easy_level(visit.folder / "mine.json", 9);
    visit.start(files::to_text(visit.folder / "mine.json"));
    visit.click("edit");
    CHECK(puzzle(visit.view().editor.value().rows) == easy_puzzle(9));
}

TEST_CASE("the moves of a win are copied, and pasted to be watched, which wins nothing",
          "[threads]") {
    Visit winner;
    winner.start(easy_code(3));
    winner.win();
    winner.game().take_effects();
    winner.click("copy_moves");
    const std::string copied = winner.copied_text();
    CHECK(copied == easy_code(3) + ": a1-a2");

    Visit watcher;
    watcher.start();
    watcher.send(ui::Pasted{copied});
    watcher.wait(1);
    CHECK(watcher.view().play.value().watching);
    CHECK(watcher.view().play.value().moves == Words{"a1-a2"});
    watcher.wait(10);
    CHECK(watcher.view().play.value().moves.empty());
    CHECK_FALSE(watcher.view().play.value().won);

    watcher.send(ui::Pasted{easy_code(3) + ": a1-a9"});
    CHECK_FALSE(watcher.view().play.value().watching);
    CHECK_THAT(watcher.view().notice, mentions("do not win"));
}

} // namespace chimp::test
