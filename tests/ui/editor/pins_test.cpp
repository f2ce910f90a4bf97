#include "editor_visit.hpp"
#include "support/catch.hpp"

#include "chimp/files/path.hpp"

#include <algorithm>

namespace chimp::test {
namespace {

Words snow_guarded() {
    return {"r . y # b .", ". . . . ~ .", ". . . . ~(b) .",
            ". . . . . .", ". . . . . .", ". b . . . ."};
}

void type_name(EditorVisit& editor, const std::vector<ui::Intent>& keys) {
    editor.click("details");
    for (const ui::Intent& key : keys) {
        editor.send(key);
    }
    editor.click("done");
}

} // namespace

TEST_CASE("a pinned technique is respected by Useless, Tidy and Save", "[threads]") {
    EditorVisit editor(snow_guarded());
    CHECK(editor.facts().useless.value().size() == 2);
    editor.click("pin_mud");
    CHECK(editor.facts().useless == std::vector{cell_of("e2")});
    editor.click("tidy");
    CHECK(editor.drawn().board[cell_of("d1")].ground == Ground::wall);
    editor.click("save");
    CHECK_THAT(file_bytes(editor.saved("my-level.json")), mentions(R"("needs": ["mud"])"));

    editor.click("undo");
    editor.stroke("d1", "d1", true);
    editor.click("save");
    CHECK(editor.facts().question == "A pin is broken");
    editor.click("cancel");
    editor.click("step");
    CHECK_THAT(editor.words(), mentions("Without: mud") && mentions("1 of 6"));
    editor.click("save");
    editor.click("save_anyway");
    CHECK_FALSE(editor.facts().unsaved);
}

TEST_CASE("Save asks first if par fell", "[threads]") {
    EditorVisit editor({"r . .", ". . .", "b . (p)"});
    editor.click("save");
    editor.send(ui::Pasted{files::share_code(puzzle({"r . (r)"}))});
    editor.click("save");
    CHECK(editor.facts().question == "Par has fallen");
}

TEST_CASE("play goes on from a step of the answer, and its win can be kept", "[threads]") {
    EditorVisit editor({"b . y", "(g) . ."});
    CHECK(editor.facts().par == 2);
    editor.click("step");
    editor.click("step");
    editor.click("play");
    CHECK(editor.view().play.value().moves == Words{"c1+a1"});
    editor.win();
    editor.click("keep_answer");
    CHECK(editor.facts().answer == Words{"c1+a1", "a1-a2"});

    editor.click("sides");
    editor.click("grow_left");
    CHECK(editor.facts().answer == Words{"d1+b1", "b1-b2"});
    editor.click("pin_answer");
    CHECK(editor.facts().answer.empty());
}

TEST_CASE("a test play won at par has its fanfare, and no chime for a banana", "[threads]") {
    EditorVisit editor({"g .", "(g) ."});
    editor.click("play");
    editor.wait_for_work();
    editor.win();
    REQUIRE(editor.view().play.value().par == 1);

    const std::vector<ui::Cue> heard = editor.cues();
    CHECK(std::ranges::count(heard, ui::Cue::win) == 1);
    CHECK(std::ranges::count(heard, ui::Cue::banana) == 0);
}

TEST_CASE("Make it harder gives another board after Undo", "[threads]") {
    EditorVisit editor({"r . (r)", ". . ."});
    std::vector<Puzzle> offered;
    for (int press = 0; press < 2; ++press) {
        editor.send(ui::Pasted{files::share_code(puzzle({"y . b", ". . (g)"}))});
        editor.click("harder");
        offered.push_back(editor.drawn());
        editor.click("undo");
        editor.click("harder");
        CHECK(std::ranges::count(offered, editor.drawn()) == 0);
    }
}

TEST_CASE("text fields have select-all and word keys, and the author is remembered", "[threads]") {
    EditorVisit editor({"r . (r)"});
    type_name(editor,
              {ui::Typed{"one two  three"}, ui::KeyPress{"Left", true},
               ui::KeyPress{"Backspace", true}, ui::KeyPress{"Right", true}, ui::Typed{"!"}});
    CHECK(editor.facts().level == "one three!");
    type_name(editor, {ui::KeyPress{"A", true}, ui::Typed{"Ice"}, ui::KeyPress{"Return"},
                       ui::Typed{"Owl"}});
    editor.click("save");
    editor.click("new");
    editor.send(ui::Pasted{files::share_code(puzzle({"b . (b)"}))});
    editor.click("save");
    CHECK(files::read_level(editor.saved("ice.json")).level.value().author == "Owl");
    CHECK(files::read_level(editor.saved("my-level.json")).level.value().author == "Owl");
}

TEST_CASE("an outside edit is reloaded, unless that would lose unsaved work", "[threads]") {
    EditorVisit editor({"r . (r)"});
    editor.click("save");
    put_file(editor.saved("my-level.json"), R"~({"board": ["b . . (b)"]})~");
    editor.wait(1);
    CHECK(editor.drawn() == puzzle({"b . . (b)"}));
    CHECK_FALSE(editor.facts().unsaved);

    editor.stroke("b1", "b1");
    put_file(editor.saved("my-level.json"), R"~({"board": ["y (y)"]})~");
    editor.wait(1);
    CHECK(editor.drawn() == puzzle({"b r . (b)"}));
    CHECK_THAT(editor.view().notice, mentions("Something else has saved"));
}

} // namespace chimp::test
