#include "chimp/edit/brush.hpp"
#include "chimp/edit/draft.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

using edit::Tool;

std::string after_painting(const std::string& square, edit::Brush brush) {
    return picture(edit::painted(puzzle({square}), {}, brush)).at(0);
}

Puzzle after_moving(const std::string& row) {
    return edit::moved(puzzle({row}), {0, 0}, {1, 0});
}

} // namespace

TEST_CASE("a brush keeps whatever can stay on the cell") {
    CHECK(after_painting("r(g)", {Tool::ice}) == "~r(g)");
    CHECK(after_painting("~r(g)", {Tool::floor}) == "r(g)");
    CHECK(after_painting("~r(g)", {Tool::ball, Colour::blue}) == "~b(g)");
    CHECK(after_painting("[r]", {Tool::ring, Colour::mud}) == "(m)");
    CHECK(after_painting("~r(g)", {Tool::filter, Colour::blue}) == "[b]");
    CHECK(after_painting("~r(g)", {Tool::wall}) == "#");
    CHECK(after_painting("~r(g)", {Tool::erase}) == ".");
}

TEST_CASE("moving a piece takes the topmost and loses nothing") {
    CHECK(after_moving("~r(g) b") == puzzle({"~b(g) r"}));
    CHECK(after_moving("~(g) b") == puzzle({"~ b(g)"}));
    CHECK(after_moving("~ b") == puzzle({". ~b"}));
    CHECK(after_moving("[r] ~b") == puzzle({"~b [r]"}));
    CHECK(after_moving(". #") == puzzle({". #"}));
}

TEST_CASE("a board grows, is cut and shifts on any side, within the limits") {
    const Puzzle row = puzzle({"r # b"});
    CHECK(edit::grow(edit::cut(row, Direction::right).puzzle, Direction::down).puzzle ==
          puzzle({"r #", ". ."}));
    CHECK(edit::grow(edit::cut(row, Direction::left).puzzle, Direction::up).puzzle ==
          puzzle({". .", "# b"}));
    CHECK(edit::shift(row, Direction::right).puzzle == puzzle({"b r #"}));
    CHECK(edit::cut(row, Direction::up).puzzle == row);
    const Puzzle tallest = puzzle(Words(max_side, "r"));
    CHECK(edit::grow(tallest, Direction::up).puzzle == tallest);
}

TEST_CASE("a pinned answer follows its board through every change of shape") {
    edit::Draft draft({.puzzle = puzzle({"y . b", ". . (g)"})});
    draft.pin_answer({move_of("a1+c1"), move_of("c1-c2")});
    draft.reshape(edit::rotate_clockwise(draft.puzzle()));
    draft.reshape(edit::mirror(draft.puzzle()));
    draft.reshape(edit::grow(draft.puzzle(), Direction::up));
    draft.reshape(edit::shift(draft.puzzle(), Direction::up));
    CHECK(names_of(draft.level().pins.answer) == Words{"a1+a3", "a3-b3"});
    CHECK(is_answer(draft.puzzle(), draft.level().pins.answer));
    draft.undo();
    CHECK(names_of(draft.level().pins.answer) == Words{"a2+a4", "a4-b4"});
}

TEST_CASE("a stroke is one step of undo, and a changed board drops its old par") {
    edit::Draft draft({.puzzle = puzzle({"r . . (r)"}), .par = 1});
    draft.change(puzzle({"r # . (r)"}));
    draft.change(puzzle({"r # # (r)"}));
    CHECK_FALSE(draft.level().par);
    draft.begin_undo_step();
    draft.change(draft.puzzle());
    draft.undo();
    CHECK(draft.level().par == 1);
    CHECK_FALSE(draft.can_undo());
    draft.redo();
    CHECK(draft.puzzle() == puzzle({"r # # (r)"}));
    CHECK_FALSE(draft.can_redo());
}

} // namespace chimp::test
