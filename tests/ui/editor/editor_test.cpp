#include "editor_visit.hpp"
#include "support/catch.hpp"
#include "support/wait.hpp"

#include "chimp/files/level.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/share.hpp"

namespace chimp::test {
namespace {

/// Waits for the verdict only. Unlike facts(), it does not wait for the rest of the analysis.
std::string first_verdict(EditorVisit& editor) {
    const auto verdict = [&] { return editor.view().editor.value().verdict; };
    wait_until([&] {
        editor.wait(0.2);
        return verdict() != "Solving…";
    });
    return verdict();
}

} // namespace

TEST_CASE("a colour is picked as a hue and two switches", "[threads]") {
    EditorVisit editor({"r . . . . . (r)"});
    const auto paint = [&](const Words& buttons, const std::string& cell) {
        for (const std::string& button : buttons) {
            editor.click(button);
        }
        editor.stroke(cell, cell);
    };
    paint({"ball_neutral"}, "b1");
    paint({"ball_green", "with_white"}, "c1");
    paint({"with_black", "ring_neutral"}, "d1");
    paint({"filter_black"}, "e1");
    paint({"with_white", "ball_blue"}, "f1");
    CHECK(editor.drawn() == puzzle({"r w gw (wk) [k] bk (r)"}));

    editor.start();
    editor.click("editor");
    CHECK(editor.drawn() == puzzle({"r w gw (wk) [k] bk (r)"}));
}

TEST_CASE("the editor solves after every stroke, and each stroke is one undo", "[threads]") {
    EditorVisit editor({"y . . b", ". . . .", ". . . (g)"});
    CHECK(editor.facts().par == 2);
    editor.click("wall");
    editor.stroke("a2", "c2");
    CHECK(editor.facts().useless.value().size() == 3);
    editor.stroke("d2", "d2");
    CHECK(editor.facts().verdict == "Cannot be won");
    CHECK_THAT(editor.words(),
               mentions("The ring on d3 can’t get its colour. Needs: green") && mentions("100%"));
    editor.stroke("d2", "c2", true);
    CHECK(editor.drawn() == puzzle({"y . . b", "# # . .", ". . . (g)"}));
    CHECK(editor.facts().needs == Words{"mix"});
    CHECK(editor.button("pin_mix"));
    for (int i = 0; i < 3; ++i) {
        editor.key("Z");
    }
    CHECK(editor.drawn() == puzzle({"y . . b", ". . . .", ". . . (g)"}));
}

TEST_CASE("a huge draft that is short of a colour is told so at once", "[threads]") {
    Words rows(max_side, ". . . . . . . . . . . .");
    rows[0] = "r . y . r . y . r . y (b)";
    rows[5] = ". y . r . y . r . y . r";
    EditorVisit editor(rows);
    CHECK(first_verdict(editor) == "Cannot be won");
    CHECK_THAT(editor.words(), mentions("Missing: blue"));
}

TEST_CASE("the editor keeps thinking for a minute, and only while it is seen", "[threads]") {
    EditorVisit editor(
        picture(files::read_level("bench/boards/crowd-filters.json").level.value().puzzle));
    editor.wait_for_work();
    editor.wait(1);
    const auto thinking = mentions("Still thinking");
    CHECK_THAT(editor.words(), mentions("Par 15-") && thinking);

    editor.game().set_hidden(true, editor.now());
    CHECK_THAT(editor.words(), !thinking);
    editor.wait(100);
    editor.game().set_hidden(false, editor.now());
    editor.wait(59);
    CHECK_THAT(editor.words(), thinking);
    CHECK(editor.view().changes_at <= editor.now() + 1.001);
    editor.wait(2);
    CHECK_THAT(editor.words(), mentions("too many positions") && !thinking);
}

TEST_CASE("the editor opens a share code however it arrives, and asks about unsaved work first",
          "[threads]") {
    EditorVisit editor;
    const Puzzle shared = puzzle({"y . b (g)"});
    SECTION("as an argument") {
        editor.start(files::share_code(shared), true);
    }
    SECTION("dropped") {
        editor.send(ui::Dropped{files::share_code(shared)});
    }
    SECTION("over a draft that was left unsaved") {
        editor.send(ui::Pasted{easy_code(1)});
        editor.start(files::share_code(shared), true);
        CHECK(editor.drawn() == easy_puzzle(1));
        editor.click("save_first");
        CHECK(files::read_level(editor.saved("my-level.json")).level->puzzle == easy_puzzle(1));
    }
    CHECK(editor.drawn() == shared);
    CHECK(editor.facts().file.empty());

    editor.start(easy_code(1) + "x", true);
    CHECK_THAT(editor.words(), mentions("damaged or cut short"));
}

TEST_CASE("the drafts that two editors left are both found", "[threads]") {
    EditorVisit editor;
    editor.quit();
    for (const char* name : {"draft-1.json", "draft-2.json"}) {
        put_file(editor.folder / "save/drafts" / name,
                 "//draft-1 0 \"\"\n" + files::level_text({easy_puzzle(1), name}));
    }
    editor.start("", true);
    CHECK_THAT(editor.view().notice, mentions("your 2 unsaved drafts"));
    const std::string first = editor.facts().level;
    editor.click("save");
    editor.click("back");
    editor.click("editor");
    CHECK(editor.drawn() == easy_puzzle(1));
    CHECK(editor.facts().level != first);
}

TEST_CASE("a roomy draft has its par", "[threads]") {
    EditorVisit editor(
        picture(files::read_level("tests/cases/designer/lake-open.json").level.value().puzzle));
    CHECK(first_verdict(editor) == "Par 9");
}

TEST_CASE("pieces are moved, and the board resized, turned and mirrored", "[threads]") {
    EditorVisit editor({"r . (r)"});
    editor.click("move");
    editor.stroke("c1", "b1");
    for (const char* button : {"narrower", "taller", "turn", "mirror"}) {
        editor.click(button);
    }
    CHECK(editor.drawn() == puzzle({"r .", "(r) ."}));
}

TEST_CASE("a level is drawn by gamepad alone", "[threads]") {
    using ui::PadButton;
    EditorVisit editor({". . (y)"});
    editor.pad({PadButton::right_shoulder, PadButton::right, PadButton::a});
    CHECK(editor.drawn() == puzzle({". y (y)"}));
    editor.pad({PadButton::down});
    CHECK(editor.view().focus != "board");
}

TEST_CASE("the answer is stepped through without changing the draft", "[threads]") {
    EditorVisit editor({"y . b (g)"});
    editor.wait_for_work();
    editor.click("step");
    CHECK_THAT(editor.words(), mentions("1 of 2: a1+c1"));
    editor.click("step");
    CHECK_THAT(editor.words(), mentions("2 of 2: c1-d1"));
    editor.stroke("b1", "b1");
    CHECK_THAT(editor.words(), mentions("Show the answer"));
    CHECK(editor.drawn() == puzzle({"y . b (g)"}));
}

TEST_CASE("each of the generator's tools is one undo", "[threads]") {
    const Words rows{"y . . b", ". # . .", ". . . (g)"};
    EditorVisit editor(rows);
    editor.click(GENERATE("place_rings", "harder", "tidy"));
    CHECK(editor.drawn() != puzzle(rows));
    CHECK(editor.facts().par >= 2);
    editor.click("undo");
    CHECK(editor.drawn() == puzzle(rows));
}

TEST_CASE("pressing Undo once too often paints nothing, and loses nothing", "[threads]") {
    const Words rows{"r . (r)"};
    EditorVisit editor(rows);
    editor.click("undo");
    CHECK(editor.drawn() != puzzle(rows));
    editor.key("Return");
    CHECK(editor.drawn() == puzzle(rows));
}

TEST_CASE("one key plays the draft and comes back", "[threads]") {
    EditorVisit editor({"r", "(r)"});
    editor.key("P");
    editor.win();
    CHECK(editor.view().play.value().won);
    editor.key("P");
    CHECK(editor.drawn() == puzzle({"r", "(r)"}));
}

TEST_CASE("a level is named and saved, and typing sets off no shortcut", "[threads]") {
    EditorVisit editor({"r (r)"});
    editor.click("details");
    for (const char* key : {"Home", "Delete", "Delete", "M", "Space"}) {
        editor.key(key);
    }
    editor.send(ui::Typed{"Caf\u00e9\u00e9\x1b"});
    editor.key("Backspace");
    editor.key("Return");
    editor.send(ui::Typed{"A chimp"});
    editor.click("done");
    editor.click("save");
    CHECK_FALSE(editor.game().settings().muted);
    const files::Level level = files::read_level(files::to_path(editor.facts().file)).level.value();
    CHECK(level.name == "Caf\u00e9 level");
    CHECK(level.author == "A chimp");
    CHECK(level.par == 1);
}

TEST_CASE("a typed name replaces the default, and a blank board is told what it lacks",
          "[threads]") {
    EditorVisit editor;
    CHECK_THAT(editor.words(), mentions("Put a ball on the board."));
    editor.click("details");
    editor.send(ui::Typed{"F"});
    editor.send(ui::Typed{"un"});
    editor.click("done");
    CHECK(editor.facts().level == "Fun");
}

TEST_CASE("the editor asks before it overwrites an outside change", "[threads]") {
    EditorVisit editor({"r (r)"});
    editor.click("save");
    const std::string theirs = R"j({"board": ["b (b)"]})j";
    put_file(editor.saved("my-level.json"), theirs);
    editor.send(ui::KeyPress{.key = "S", .command = true});
    CHECK(editor.facts().question == "The file has changed");

    const std::string answer = GENERATE("cancel", "keep_both", "overwrite");
    editor.click(answer);
    CHECK(editor.facts().question.empty());
    CHECK((file_bytes(editor.saved("my-level.json")) == theirs) == (answer != "overwrite"));
    CHECK(std::filesystem::exists(editor.saved("my-level-2.json")) == (answer == "keep_both"));
}

TEST_CASE("leaving asks first while the draft cannot be autosaved", "[threads]") {
    EditorVisit editor;
    editor.quit();
    std::filesystem::remove_all(editor.folder / "save" / "drafts");
    put_file(editor.folder / "save" / "drafts", "a file in the folder's way");
    editor.start("", true);
    editor.stroke("a1", "a1");
    editor.key("Escape");
    CHECK(editor.facts().question == "Save this level first?");

    editor.click("cancel");
    std::filesystem::remove(editor.folder / "save" / "drafts");
    editor.click("back");
    editor.click("editor");
    CHECK(editor.drawn().start.size() == 1);
}

TEST_CASE("a broken file that was to be edited opens in the editor once it is mended",
          "[threads]") {
    EditorVisit editor;
    put_file(editor.saved("broken.json"), "{");
    editor.click("open");
    editor.click("level_1");
    CHECK(editor.screen() == "problems");
    put_easy_level(editor.saved("broken.json"), 1);
    editor.wait(1);
    CHECK(editor.drawn() == easy_puzzle(1));
}

TEST_CASE("a draft outlives leaving, quitting and a hasty New", "[threads]") {
    EditorVisit editor({"r ."});
    editor.key("Escape");
    editor.start();
    editor.click("editor");
    CHECK(editor.drawn() == puzzle({"r ."}));

    editor.click("new");
    editor.click("save_first");
    CHECK(editor.drawn().start.empty());
    editor.click("open");
    editor.click("level_1");
    CHECK(editor.drawn() == puzzle({"r ."}));
    editor.key("Escape");
    CHECK(editor.screen() == "title");
}

} // namespace chimp::test
