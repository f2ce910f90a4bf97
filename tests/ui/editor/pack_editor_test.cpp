#include "editor_visit.hpp"
#include "support/catch.hpp"
#include "ui/menus/packs.hpp"

#include "chimp/files/pack.hpp"

namespace chimp::test {
namespace {

/// Opens the pack editor on a folder that holds four easy levels, numbered 21 to 24.
struct PackEditorVisit : Visit {
    PackEditorVisit() {
        for (int number = 21; number <= 24; ++number) {
            put_easy_level(pack / (std::to_string(number) + ".json"), number);
        }
        open();
    }

    void open() { start(files::to_text(pack), true); }

    /// Presses a button without waiting for the disk.
    void press_quickly(const std::string& name) {
        const ui::Point centre = button(name).value().box.centre();
        game().handle(ui::Pointer{ui::Phase::down, centre}, now());
        game().handle(ui::Pointer{ui::Phase::up, centre}, now());
    }

    Words files_in_order() const {
        Words names;
        for (const files::PackEntry& entry : files::read_pack(pack).entries) {
            names.push_back(files::to_text(entry.path.stem()));
        }
        return names;
    }

    std::filesystem::path pack = folder / "winter";
};

} // namespace

TEST_CASE("the pack editor moves a level to the side trail and back", "[threads]") {
    PackEditorVisit visit;
    visit.click("side");
    CHECK(visit.files_in_order() == Words{"22", "23", "24", "21"});
    CHECK_THAT(visit.words_on("level_4"), mentions("1A") && mentions("Easy 21"));
    CHECK(visit.button("side").value().text == "To main trail");
    visit.click("side");
    CHECK_FALSE(files::read_pack(visit.pack).entries.back().is_side);
}

TEST_CASE("the pack editor drops no quick press, even before Back", "[threads]") {
    PackEditorVisit editor;
    for (const char* name :
         {"later", "later", "later", "delete", "delete", "scene", "scene", "back"}) {
        editor.press_quickly(name);
    }
    editor.wait(0);
    CHECK(editor.screen() == "title");
    CHECK(editor.files_in_order() == Words{"22", "23"});
    CHECK(files::read_pack(editor.pack).chapters.at(0).scene == "canopy");

    editor.open();
    editor.click("undo");
    editor.click("undo");
    CHECK(editor.files_in_order() == Words{"22", "23", "24", "21"});
    CHECK_FALSE(editor.button("undo").value().enabled);
}

TEST_CASE("setting the author leaves a title that another editor has changed", "[threads]") {
    PackEditorVisit editor;
    editor.click("details");
    put_file(editor.pack / "pack.json", R"({"title": "Spring"})");
    editor.click("author");
    editor.send(ui::Typed{"Owl"});
    editor.click("done");
    CHECK(files::read_pack(editor.pack).name == "Spring");
    CHECK(files::read_pack(editor.pack).author == "Owl");
}

TEST_CASE("Write as one file reads afresh, and asks before it replaces another pack", "[threads]") {
    PackEditorVisit editor;
    const std::string other = put_pack(editor, "winter.json", "", {30});
    put_file(editor.pack / "23.json", R"~({"board": ["r # (r)"]})~");
    editor.click("write_file");
    editor.wait_for_work();
    CHECK_THAT(editor.view().notice, mentions("this level cannot be won"));
    CHECK(editor.button("level_3").value().emphasis == ui::Emphasis::selected);

    editor.click("delete");
    editor.click("write_file");
    editor.wait_for_work();
    CHECK_THAT(editor.words(), mentions("no earlier file of this pack"));
    editor.click("keep_both");
    editor.wait_for_work();
    CHECK_THAT(editor.view().notice, mentions("winter-2.json, at version 1"));
    CHECK(files::read_pack(files::to_path(other)).name == "Gift");

    editor.click("save_as");
    editor.click("file_name");
    editor.send(ui::Typed{"../For Owl.json"});
    editor.click("done");
    editor.click("save_here");
    editor.wait_for_work();
    CHECK(files::read_pack(editor.folder / "for-owl.json").entries.size() == 3);
}

TEST_CASE("a level is saved as another file, and opened from there", "[threads]") {
    EditorVisit editor({"r . (r)"});
    editor.click("save_as");
    editor.click("save_here");
    CHECK(files::to_path(editor.facts().file) == editor.folder / "my-level.json");
    editor.click("new");
    editor.click("open");
    editor.click("browse");
    press_entry(editor, "my-level.json");
    CHECK(editor.drawn() == puzzle({"r . (r)"}));
    editor.click("back");
    CHECK(editor.screen() == "title");
}

TEST_CASE("pasted JSON brings its name, tip, hint and pins, as one step", "[threads]") {
    EditorVisit editor;
    editor.send(ui::Pasted{R"~({"name": "Green", "tip": "Mix.", "hint": "Push.", "needs": ["mix"],
                                "answer": ["a1+b1", "b1-c1"], "board": ["y b (g)"]})~"});
    CHECK(editor.facts().pinned == Words{"mix"});
    CHECK(editor.facts().answer == Words{"a1+b1", "b1-c1"});
    editor.click("save");
    CHECK_THAT(file_bytes(editor.saved("green.json")), mentions("Mix.") && mentions("Push."));
    editor.click("undo");
    CHECK(editor.facts().level == "My level");
    CHECK(editor.facts().rows.size() == 5);
}

} // namespace chimp::test
