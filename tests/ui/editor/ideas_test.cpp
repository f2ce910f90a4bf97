#include "editor_visit.hpp"
#include "support/catch.hpp"

#include "chimp/solve/pins.hpp"

#include <algorithm>

namespace chimp::test {
namespace {

Words open_doorstop() {
    return {"r . y . b .", "# . # # ~ #", "# . # # ~(b) #", "# . . . . #", "# b # # # #"};
}

void pin_idea(EditorVisit& editor, const std::string& technique, const std::string& colour) {
    editor.click("ideas");
    editor.click("technique_" + technique);
    editor.click("idea_" + technique + ':' + colour);
}

template <class Item>
std::vector<Item> items_of(EditorVisit& editor) {
    editor.wait_for_work();
    std::vector<Item> found;
    for (const ui::Item& item : editor.view().items) {
        if (const Item* const one = std::get_if<Item>(&item)) {
            found.push_back(*one);
        }
    }
    return found;
}

std::ptrdiff_t framed_cells(EditorVisit& editor) {
    return std::ranges::count(items_of<ui::Highlight>(editor), ui::HighlightKind::hint,
                              &ui::Highlight::kind);
}

} // namespace

TEST_CASE("an untrue pin shows the shortest win that avoids it", "[threads]") {
    EditorVisit editor(open_doorstop());
    CHECK(items_of<ui::Marker>(editor).empty());
    pin_idea(editor, "stopper", "mud");
    CHECK(editor.facts().pinned == Words{"stopper:mud"});
    CHECK_THAT(editor.words(), mentions("Without: stopper (mud)"));
    CHECK(items_of<ui::Marker>(editor).size() == 6);
    editor.click("pin_stopper:mud");
    CHECK(editor.facts().pinned.empty());
    CHECK(items_of<ui::Marker>(editor).empty());
}

TEST_CASE("Make it need this shows its change, and offers another on a second press", "[threads]") {
    EditorVisit editor(open_doorstop());
    editor.click("tighten");
    editor.wait_for_work();
    CHECK(editor.view().notice == "Pin an idea first");
    pin_idea(editor, "stopper", "mud");
    editor.click("tighten");
    CHECK(editor.drawn().board[cell_of("d1")].ground == Ground::wall);
    CHECK(std::ranges::count(editor.facts().ideas.value(), "stopper:mud") == 1);
    CHECK(editor.view().notice == "Added a wall on d1.");
    CHECK(framed_cells(editor) == 1);

    editor.click("tighten");
    CHECK(editor.drawn().board[cell_of("d1")].ground == Ground::floor);
    CHECK(std::ranges::count(editor.facts().ideas.value(), "stopper:mud") == 1);
    editor.click("undo");
    editor.click("undo");
    CHECK(editor.drawn() == puzzle(open_doorstop()));
    CHECK(framed_cells(editor) == 0);
}

TEST_CASE("an idea can be pinned on an empty board, and a board suggested for it", "[threads]") {
    EditorVisit editor;
    const Puzzle empty = editor.drawn();
    pin_idea(editor, "leave", "green");
    editor.click("target_par_up");
    editor.click("target_par_up");
    editor.click("suggest");
    CHECK(editor.facts().par == 7);
    CHECK(std::ranges::count(editor.facts().ideas.value(), "leave:green") == 1);
    editor.click("undo");
    CHECK(editor.drawn() == empty);
    CHECK(editor.facts().pinned == Words{"leave:green"});
}

TEST_CASE("Place rings for me says when it falls short of the target par", "[threads]") {
    EditorVisit editor({"y . b", ". . ."});
    editor.click("target_par_up");
    editor.click("place_rings");
    CHECK(editor.facts().par == 3);
    CHECK(editor.view().notice == "No rings were found for par 6. These make par 3.");
    editor.click("place_rings");
    editor.wait_for_work();
    CHECK_THAT(editor.view().notice, mentions("No rings were found for par 6."));
}

TEST_CASE("the idea picker keeps the board from being painted, and Back closes it", "[threads]") {
    EditorVisit editor(open_doorstop());
    editor.click("ideas");
    editor.stroke("a5", "a5", true);
    editor.send(ui::KeyPress{"Escape"});
    CHECK(editor.view().screen == "editor");
    CHECK(editor.drawn() == puzzle(open_doorstop()));
    CHECK_THAT(editor.words(), !mentions("What must every win do?"));
}

} // namespace chimp::test
