#include "chimp/sort/tints.hpp"
#include "own_board/painting.hpp"
#include "own_board/solve_report.hpp"
#include "sorter.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

/// A visit to Solve my board.
class StuckSorter : public Sorter {
public:
    explicit StuckSorter(const std::string& text = "") {
        click("solve_mine");
        if (!text.empty()) {
            paste(text);
        }
    }

    /// Pastes the text, and answers yes if the game asks whether that is the board.
    void paste(const std::string& text) {
        send(ui::Pasted{text});
        if (screen() == "sort_check") {
            key("Return");
        }
        wait_for_work();
    }

    void pad(ui::PadButton button) { send(ui::PadPress{button}); }
    std::string position() { return view().own_board.value().board; }

    /// The centre of a place, counted from 1 at the floor. The tubes must be four high.
    ui::Point place(int tube, int height) {
        const ui::Rect glass = view().all<ui::TubeGlass>().at(tube - 1).box;
        return {glass.centre().x,
                glass.bottom() - glass.height * (static_cast<float>(height) - 0.4F) / 4.4F};
    }

    void drag(ui::Point from, ui::Point to) {
        pointer(ui::Phase::down, from);
        pointer(ui::Phase::move, to);
        pointer(ui::Phase::up, to);
    }

    std::string painted() { return settings().painted_tubes; }

    std::string copied() {
        click("copy");
        return copied_text();
    }
};

constexpr const char* small_board = "red red blue,blue blue red,-";

int first_tint(const ui::View& view) {
    return std::get<ui::Tint>(view.all<ui::SoftBall>().at(0).paint).index;
}

} // namespace

TEST_CASE("a finger adds and repaints balls, and the right button takes one out") {
    StuckSorter sorter;
    sorter.Visit::tap(sorter.place(1, 1), true);
    sorter.Visit::tap(sorter.place(1, 5), true);
    CHECK(sorter.position() == "red red,-,-,-,-,-,-");
    CHECK_THAT(sorter.words(), mentions("Each colour needs 4 balls. So far: red (2)."));
    CHECK_FALSE(sorter.button("answer").value().enabled);

    const ui::Point lowest = sorter.view().all<ui::SoftBall>().at(0).centre;
    sorter.click("navy", true);
    sorter.pointer(ui::Phase::down, lowest);
    sorter.pointer(ui::Phase::up, lowest);
    CHECK(sorter.position() == "navy red,-,-,-,-,-,-");
    sorter.send(ui::Pointer{.phase = ui::Phase::down, .at = lowest, .secondary = true});
    CHECK(sorter.position() == "red,-,-,-,-,-,-");
}

TEST_CASE("any place is painted in any order, and a gap under a ball is never closed unasked",
          "[threads]") {
    StuckSorter sorter("AABB,BBAA,-");
    sorter.click("eraser");
    sorter.Visit::tap(sorter.place(1, 4));
    sorter.click("yellow");
    sorter.Visit::tap(sorter.place(3, 3));
    sorter.wait_for_work();
    CHECK(sorter.painted() == "AAB.,BBAA,..B.");
    CHECK_THAT(sorter.words(), mentions("Tube 3 still has a gap under a ball."));
    CHECK_FALSE(sorter.button("answer").value().enabled);
    sorter.click("copy");
    CHECK(sorter.view().notice == "Tube 3 still has a gap under a ball.");
}

TEST_CASE("a drag paints every place that it crosses, and is one step to undo") {
    StuckSorter sorter;
    sorter.drag(sorter.place(1, 2), sorter.place(3, 2));
    sorter.click("yellow");
    sorter.drag(sorter.place(2, 4), sorter.place(2, 2));
    CHECK(sorter.painted() == ".A..,.BBB,.A..,....,....,....,....");
    sorter.pointer(ui::Phase::move, sorter.place(4, 1));
    sorter.click("undo");
    CHECK(sorter.painted() == ".A..,.A..,.A..,....,....,....,....");
}

TEST_CASE("one press fills in the only colour that is short, where its places are certain") {
    const auto filled = [](const char* text, ui::OptionalTint brush = 0) {
        const auto whole = ui::with_rest_filled(ui::saved_painting(text, {}), brush);
        return whole ? ui::saved_text(*whole) : "not offered";
    };
    CHECK(filled("AA.,B.A,...") == "AAB,BBA,...");
    CHECK(filled(".A.,.AA,B..") == "BA.,BAA,B..");
    CHECK(filled("AA.,..A,...", 5) == "AAF,FFA,...");
    CHECK(filled("AA.,..A,...") == "AAB,BBA,...");
    CHECK(filled("AA.,BA.,B..") == "not offered");
    CHECK(filled("A..,B.A,...") == "not offered");
    CHECK(filled("AA.,BBA,B..") == "not offered");
    CHECK(filled("AA.,BBA,.B.") == "not offered");
}

TEST_CASE("the rest is filled by its button, or by the key that then shows the answer",
          "[threads]") {
    StuckSorter sorter;
    for (const char key : std::string("RRBRRB")) {
        sorter.key(std::string(1, key));
    }
    GENERATE(true, false) ? sorter.click("fill") : sorter.key("H");
    CHECK(sorter.position() == "red red blue red,red blue blue blue,-,-");
    CHECK_FALSE(sorter.button("fill"));
}

TEST_CASE("keys and a pad paint, erase and undo") {
    StuckSorter sorter;
    sorter.key("Space");
    sorter.key("PageDown");
    sorter.key("Space");
    sorter.pad(ui::PadButton::right);
    sorter.pad(ui::PadButton::right_shoulder);
    sorter.pad(ui::PadButton::a);
    CHECK(sorter.position() == "red yellow,blue,-,-,-,-,-");
    sorter.key("Delete");
    CHECK(sorter.position() == "red yellow,-,-,-,-,-,-");
    sorter.pad(ui::PadButton::x);
    CHECK(sorter.position() == "red yellow,blue,-,-,-,-,-");
}

TEST_CASE("a board of twelve colours is typed with a key for each ball", "[threads]") {
    StuckSorter sorter;
    const std::string keys = "YPORRCGXGBGIRLXKIPYLRNYBCIXPCOOGYKKCXBNKLLNONPBI";
    for (const char key : keys) {
        sorter.key(std::string(1, key));
    }
    sorter.wait_for_work();
    const std::string dealt = "BFEA,AHDL,DCDJ,AKLG,JFBK,AIBC,HJLF,HEED,BGGH,LCIG,KKIE,IFCJ,-,-";
    CHECK(sorter.position() == name(tubes(dealt), sort::tint_names()));
    sorter.key("H");
    CHECK_THAT(sorter.words(), mentions("Step 1 of 38"));
}

TEST_CASE("typing moves on by the arrows, and goes back by Backspace") {
    StuckSorter sorter;
    for (const char* const key : {"R", "Right", "B", "T"}) {
        sorter.key(key);
    }
    CHECK(sorter.position() == "red,blue teal,-,-");
    for (const char* const key : {"Backspace", "Backspace", "Backspace", "G"}) {
        sorter.key(key);
    }
    CHECK(sorter.position() == "green,-,-");
    sorter.click("tubes_up");
    for (const char* const key : {"G", "G", "G", "K"}) {
        sorter.key(key);
    }
    CHECK(sorter.position() == "green green green green,pink,-,-");
}

TEST_CASE("the painter offers Undo and Redo only when they would do something") {
    StuckSorter sorter;
    const auto offered = [&] {
        return std::pair{sorter.button("undo").value().enabled,
                         sorter.button("redo").value().enabled};
    };
    CHECK(offered() == std::pair{false, false});
    sorter.tap(1);
    CHECK(offered() == std::pair{true, false});
    sorter.click("undo");
    CHECK(offered() == std::pair{false, true});
    CHECK(sorter.view().focus == "redo");
}

TEST_CASE("no dial loses a ball, and emptying the tubes can be undone", "[threads]") {
    StuckSorter sorter("-,AAAB,BBBA,CCCC");
    sorter.click("capacity_down");
    CHECK_THAT(sorter.view().notice, mentions("no room"));
    sorter.click("tubes_down");
    const std::string full = "red red red yellow,yellow yellow yellow red,blue blue blue blue";
    CHECK(sorter.position() == full);
    sorter.click("clear");
    CHECK(sorter.position() == "-,-,-");
    sorter.click("undo");
    CHECK(sorter.position() == full);
}

TEST_CASE("the answer steps both ways, and Copy gives the present position", "[threads]") {
    StuckSorter sorter(small_board);
    sorter.pad(ui::PadButton::start);
    CHECK_THAT(sorter.words(), mentions("Step 1 of 3\nPour 1 ball from 2 into 3\nred"));
    sorter.pad(ui::PadButton::right);
    CHECK(sorter.copied() == "red red blue,blue blue,red");
    for (int press = 0; press < 4; ++press) {
        sorter.click("next", true);
    }
    CHECK_THAT(sorter.words(), mentions("Sorted in 3 pours."));
    sorter.key("Left");
    CHECK(sorter.view().own_board.value().step == 2);
    sorter.key("R");
    CHECK(sorter.position() == small_board);
}

TEST_CASE("the steps are copied as text, each with the balls that move", "[threads]") {
    StuckSorter sorter("red red blue blue, blue blue red red, -");
    sorter.click("answer");
    sorter.click("next");
    sorter.click("copy_steps");
    CHECK(sorter.copied_text() == "1. Pour 2 balls from 2 into 3 (red)\n"
                                  "2. Pour 2 balls from 1 into 2 (blue)\n"
                                  "3. Pour 2 balls from 3 into 1 (red)\n");
}

TEST_CASE("the answer's rows are the painter's, until another first row is chosen", "[threads]") {
    StuckSorter sorter("BFEA,AHDL,DCDJ,AKLG,JFBK,AIBC,HJLF,HEED,BGGH,LCIG,KKIE,IFCJ,-,-");
    const auto in_first_row = [&] {
        const auto glasses = sorter.view().all<ui::TubeGlass>();
        return std::ranges::count(glasses, glasses.at(0).box.y,
                                  [](const ui::TubeGlass& glass) { return glass.box.y; });
    };
    REQUIRE(in_first_row() == 7);
    sorter.click("answer");
    CHECK(in_first_row() == 7);
    sorter.click("across_up");
    CHECK(in_first_row() == 8);
    for (int press = 0; press < 5; ++press) {
        sorter.click("across_down");
    }
    CHECK(in_first_row() == 5);
}

TEST_CASE("the arrows go on stepping after Copy and Restart", "[threads]") {
    StuckSorter sorter(small_board);
    sorter.click("answer");
    sorter.click(GENERATE("copy", "copy_steps", "restart"));
    sorter.key("Right");
    CHECK(sorter.view().own_board.value().step == 1);
}

TEST_CASE("what is said of a pasted text goes with the next", "[threads]") {
    StuckSorter sorter(GENERATE("AAB,BB,-", "AAB\n\nBBA\n-"));
    CHECK_FALSE(sorter.view().notice.empty());
    sorter.paste(small_board);
    CHECK(sorter.view().notice.empty());
}

TEST_CASE("a pasted board is shown as it was read, and replaces nothing until it is agreed",
          "[threads]") {
    StuckSorter sorter(small_board);
    sorter.send(ui::Pasted{"-,teal teal pink,pink pink teal"});
    CHECK_THAT(sorter.words(), mentions("Is this your board?"));
    CHECK(sorter.position() == "-,teal teal pink,pink pink teal");
    CHECK_FALSE(sorter.button("answer"));
    CHECK_FALSE(sorter.button("swap").value().enabled);
    SECTION("no") {
        sorter.key("Escape");
    }
    SECTION("yes, turned over, and then undone") {
        sorter.click("turn_over");
        sorter.click("yes");
        CHECK(sorter.position() == "-,pink teal teal,teal pink pink");
        sorter.click("undo");
    }
    SECTION("another paste, and no") {
        sorter.send(ui::Pasted{"AB,BBA,CCC,-"});
        CHECK_THAT(sorter.view().notice, mentions("colour A has 2 balls"));
        sorter.send(ui::Pasted{"RRG,GGR"});
        CHECK(sorter.position() == "red red green,green green red");
        sorter.click("back");
    }
    CHECK(sorter.screen() == "sort_painter");
    CHECK(sorter.position() == small_board);
}

TEST_CASE("a pasted square's rows and columns can be swapped, and swapped back") {
    StuckSorter sorter;
    sorter.send(ui::Pasted{"RBB\nRGG\nBRG"});
    sorter.click("swap");
    CHECK(sorter.position() == "blue red red,red green blue,green green blue");
    sorter.click("swap");
    CHECK(sorter.position() == "red blue blue,red green green,blue red green");
}

TEST_CASE("a pasted label's colour can be changed, and Copy gives the labels back", "[threads]") {
    StuckSorter sorter;
    sorter.send(ui::Pasted{"br br pk, pk pk br, -"});
    CHECK_THAT(sorter.words(), mentions("br\npk"));
    sorter.click("label_1");
    sorter.click("brown");
    CHECK(sorter.position() == "brown brown yellow,yellow yellow brown,-");
    sorter.click("label_2");
    sorter.key("Escape");
    sorter.click("label_2");
    sorter.click("brown");
    CHECK(sorter.position() == "yellow yellow brown,brown brown yellow,-");
    sorter.click("yes");
    sorter.wait_for_work();
    CHECK(sorter.copied() == "br br pk,pk pk br,-");
    SECTION("from the answer too") {
        sorter.click("answer");
        sorter.click("next");
        CHECK(sorter.copied() == "br br pk,pk pk,br");
    }
    SECTION("after quitting too") {
        sorter.start();
        sorter.click("ball_sort");
        sorter.click("solve_mine");
        CHECK(sorter.copied() == "br br pk,pk pk br,-");
    }
    SECTION("unless a colour has none") {
        sorter.Visit::tap(sorter.place(3, 1));
        CHECK(sorter.copied() == "yellow yellow brown,brown brown yellow,red");
    }
}

TEST_CASE("a pasted emoji is listed by the name of its colour") {
    StuckSorter sorter;
    sorter.send(ui::Pasted{"🍇🍇🍋,🍋🍋🍇,-"});
    CHECK_THAT(sorter.words(), mentions("purple\nyellow"));
}

TEST_CASE("a dial at its end says so", "[threads]") {
    StuckSorter sorter(small_board);
    sorter.click("capacity_down");
    CHECK(sorter.view().notice == "A tube holds 3 to 6 balls.");
    sorter.click("tubes_down");
    CHECK(sorter.view().notice == "A board has 3 to 24 tubes.");
}

TEST_CASE("a painted board outlasts playing it, Back and quitting", "[threads]") {
    StuckSorter sorter(small_board);
    sorter.click("play");
    CHECK(sorter.facts().par == 3);
    sorter.pour(2, 3);
    sorter.click("back");
    CHECK(sorter.position() == small_board);
    sorter.click("eraser");
    sorter.tap(1);
    sorter.key("Escape");
    sorter.start();
    sorter.click("ball_sort");
    sorter.click("solve_mine");
    CHECK(sorter.position() == "red blue,blue blue red,-");
}

TEST_CASE("a pasted board that is wrong says why, and what to check", "[threads]") {
    StuckSorter sorter(small_board);
    sorter.paste("??B,BBA,-");
    CHECK_THAT(sorter.view().notice, mentions("hidden balls"));
    sorter.paste("121,212,000");
    CHECK_THAT(sorter.view().notice, mentions("0 as a colour"));
    sorter.paste("one, two, six");
    CHECK(sorter.position() == small_board);

    sorter.paste("red red blue\nblue blue red\npink pink\n-");
    CHECK_THAT(sorter.words(), mentions("So far: pink (2)"));
    sorter.paste("ABAB,BABA");
    CHECK_THAT(sorter.words(), mentions("no empty place"));
    sorter.paste("CDBA,BDBB,CCDA,CAAD,-");
    CHECK_THAT(sorter.words(), mentions("if read from the top"));
    sorter.click("turn_over");
    sorter.wait_for_work();
    CHECK_THAT(sorter.words(), mentions("sorted in 10 pours"));
}

TEST_CASE("a board too big for a shortest answer still gets one that sorts it") {
    const sort::TubeBoard start =
        tubes("-,-,-,-,BFEA,AHDL,DCDJ,AKLG,JFBK,AIBC,HJLF,HEED,BGGH,LCIG,KKIE,IFCJ");
    const ui::SolveReport found = ui::solve_and_report(start, {sort::solve(start).nodes - 1});
    CHECK_FALSE(found.is_shortest);
    sort::TubeBoard board = start;
    for (const sort::Pour pour : found.answer.pours) {
        REQUIRE(is_legal(board, pour));
        board = sort::apply(board, pour);
    }
    CHECK(is_sorted(board));
}

TEST_CASE("a painting that a damaged save holds gives way to empty tubes") {
    CHECK(saved_text(ui::saved_painting("AT.,.A.", {})) == "AT.,.A.");
    for (const char* const text : {"", "AB", "AZ.,...", "AB.,..", "AB.,....,"}) {
        CHECK(name(settled_board(ui::saved_painting(text, {}))) == "-,-,-,-,-,-,-");
    }
}

TEST_CASE("a ball named red is played red, after Continue too, and is saved by its letter") {
    Sorter sorter(small_board);
    CHECK(first_tint(sorter.view()) == 0);
    CHECK(sorter.facts().code == "BBA,AAB,-");
    sorter.start();
    sorter.click("continue");
    CHECK(first_tint(sorter.view()) == 0);
    CHECK(sorter.facts().code == "BBA,AAB,-");
}

TEST_CASE("a board in a file or in JSON is played") {
    Sorter sorter("tests/cases/sort-texts/commas-one-tube-a-line.txt");
    CHECK(sorter.facts().par == 14);
    sorter.send(ui::Pasted{file_bytes("tests/cases/sort-texts/json-tubes.json")});
    CHECK(sorter.facts().par == 12);
}

TEST_CASE("a dropped file that is a faulty board names its fault") {
    Sorter sorter;
    if (GENERATE(true, false)) {
        sorter.click("back");
    }
    sorter.send(ui::Dropped{"tests/cases/sort-texts/hidden-balls.txt"});
    sorter.wait_for_work();
    CHECK_THAT(sorter.view().notice, mentions("hidden balls"));
}

TEST_CASE("Copy in play gives the present position, in the writer's colours", "[threads]") {
    const auto [start, after] =
        GENERATE(std::pair{"AAB,BBA,-", "AA,BBA,B"},
                 std::pair{"red red blue, blue blue red, -", "red red,blue blue red,blue"});
    Sorter sorter(start);
    sorter.pour(1, 3);
    sorter.send(ui::KeyPress{.key = "C", .command = true});
    CHECK(sorter.copied_text() == after);
}

} // namespace chimp::test
