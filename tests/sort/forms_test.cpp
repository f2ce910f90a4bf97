// Boards as other solvers, apps and people write them.

#include "boards.hpp"
#include "chimp/sort/tints.hpp"
#include "forms.hpp"
#include "support/catch.hpp"
#include "support/sweep.hpp"

namespace chimp::test {
namespace {

/// Makes a random board of any size. An odd seed gives one from the middle of a game.
sort::TubeBoard any_tubes(std::uint32_t seed) {
    std::mt19937 random(seed);
    const auto below = [&](int count) { return static_cast<int>(random() % count); };
    const int colours = sort::min_colours + below(sort::max_colours - 1);
    sort::TubeBoard board(colours + 1 + below(4), sort::min_capacity + below(4));
    const int in_use = colours + static_cast<int>(seed % 2);
    for (int ball = 0; ball < colours * board.capacity();) {
        if (const int tube = below(in_use); room(board, tube) > 0) {
            board[tube].push(ball++ / board.capacity());
        }
    }
    return board;
}

/// Returns the board that was read, in the writer's labels, or else the number of the fault.
std::string as_read(const std::string& text, sort::ReadingOptions options = {}) {
    const sort::ParsedBoard reading = sort::read_board(text, options);
    return reading.board ? name(reading)
                         : "fault " + std::to_string(static_cast<int>(reading.fault->kind));
}

/// Works like as_read(), but always puts spaces between the balls.
std::string spaced(const std::string& text, sort::ReadingOptions options = {}) {
    const sort::ParsedBoard reading = sort::read_board(text, options);
    const Form form{.between_balls = " ", .between_tubes = ",", .empty_tube = "-"};
    return reading.board ? written(*reading.board, reading.labels, form) : as_read(text, options);
}

TEST_CASE("random boards read back from every form") {
    const Form usual{.between_balls = " ", .between_tubes = ",", .empty_tube = "-"};
    const sort::Labels labels =
        GENERATE(sort::tint_names(), letters(), numbered(""), numbered("shade_"));
    for (std::uint32_t seed = 0; seed < sweep_size(60U); ++seed) {
        const sort::TubeBoard board = any_tubes(seed);
        for (const Form& form : forms()) {
            const std::string text = written(board, labels, form);
            INFO(text);
            const std::string expected = written(board, labels, usual);
            REQUIRE(spaced(text) == expected);
            REQUIRE(spaced(written(upside_down(board), labels, form), {.top_first = true}) ==
                    expected);
        }
    }
}

TEST_CASE("random boards read back with their balls unparted, padded with 0, or under counts") {
    for (std::uint32_t seed = 0; seed < sweep_size(200U); ++seed) {
        const sort::TubeBoard board = any_tubes(seed);
        const sort::BoardSize size = size_of(board);
        const std::string lines =
            written(board, letters(), {.between_tubes = "\n", .empty_tube = "-"});
        INFO(lines);
        REQUIRE(tubes(name(board)) == board);
        REQUIRE(tubes(lines) == board);
        REQUIRE(tubes(std::to_string(board.tube_count()) + " " + std::to_string(size.capacity) +
                      "\n" + lines) == board);
        if (size.spares > 1) {
            REQUIRE(tubes(written(board, letters(), {"[", "[", ",", "]", ",", "]", "", "0"})) ==
                    board);
        }
    }
}

TEST_CASE("tubes are found however the lines fall") {
    const std::string text =
        GENERATE(as<std::string>{}, "AAB,\nBBA,\n-", "AAB,BBA\n-", "AAB BBA\n-", "A A B, B B A,\n-",
                 "A,A,B B,B,A -", "1: AAB, 2: BBA, 3:", R"(["AAB", "BBA", ""])", "AAB,BBA,[]",
                 "1: A A B\n2: B B A\n3: (empty)", "[A,A,B]\n[B,B,A]\n-", "AAB,BBA,empty",
                 "A,A,B | B,B,A\n-", "Row 1:\nAAB,BBA\nRow 2:\n-", "- AAB\n- BBA\n-",
                 "* AAB\n* BBA\n* -", "3\n3\nAAB\nBBA", "A;A;B,B;B;A,-", "```\nAAB\nBBA\n-\n```");
    CHECK(as_read(text) == "AAB,BBA,-");
}

TEST_CASE("quotes that meet between two balls are no empty place") {
    CHECK(as_read("\"A\"\"A\"\"B\"\n\"B\"\"B\"\"A\"\n\"\"") == "AAB,BBA,-");
}

TEST_CASE("a word for an empty place is a colour only where it has to be") {
    CHECK(as_read("AIR,RIA,IRA,-") == "AIR,RIA,IRA,-");
    CHECK(as_read("air air fire, fire fire air, -") == "air air fire,fire fire air,-");
    CHECK(as_read("110,220,120,-") == "110,220,120,-");
    CHECK(as_read("012,120,201") == "012,120,201");
    CHECK(as_read("110,220,120,000") == "11,22,12,-");
    CHECK_FALSE(sort::read_board("empty a a, empty b b, empty a b").board);
}

TEST_CASE("a text that adds up in two ways, or in none, is refused") {
    using Kind = sort::TextFaultKind;
    const auto kind_of = [](const char* text) { return sort::read_board(text).fault.value().kind; };
    CHECK(kind_of("[[1,2,1],[2,1,2],[0,0,0]]") == Kind::zero_in_doubt);
    CHECK(kind_of("ABC DEF ABC\nDEF ABC DEF\n-") == Kind::two_readings);
    CHECK(kind_of("AA,B\nB,BA,-") == Kind::two_readings);
    CHECK(kind_of("AA\nB,BBA,-") == Kind::two_readings);
    CHECK(kind_of("A,A;B,A;B,B") == Kind::two_readings);
    CHECK(kind_of("A,A,B,B\nB,A\n-") == Kind::overfull_tube);
    CHECK(kind_of("0 1 3\n2 0 0\n0 1 3\n1 2 2\n0 0 0\n3 0 0") == Kind::miscounted);
    CHECK(kind_of("AAB;BBA,,-") == Kind::blank_tube);
    CHECK(kind_of("R,Y,DG\nR,Y,DG\nR,Y,Y\n-") == Kind::miscounted);
    CHECK(
        sort::read_board("red,red,blue\nblue,blue,rde\n-").fault.value().miscounts.contains("rde"));
}

TEST_CASE("a board whose words also add up as letters is shown in lists") {
    const std::string lists = "[r,-,-],[EM,r,-],[EM,-,-],[-,-,-],[r,-,-],[EM,-,-]";
    CHECK(as_read("r\nEM r\nEM\n-\nr\nEM") == lists);
    CHECK(as_read(lists) == lists);
    CHECK(as_read("A,-\nBC,-\nA,-\nBC,-\nA,-\nBC,-") ==
          "[A,-,-],[BC,-,-],[A,-,-],[BC,-,-],[A,-,-],[BC,-,-]");
}

TEST_CASE("what was passed over is told") {
    using Warnings = std::vector<sort::TextWarning>;
    const auto warnings_on = [](const char* text) { return sort::read_board(text).warnings; };
    CHECK(warnings_on("# mine\n\nAAB\nBBA\n-\n").empty());
    CHECK(warnings_on("AAB\nBBA\n\n") == Warnings{sort::TextWarning::blank_lines});
    CHECK(warnings_on("3 3\nAAB\nBBA") == Warnings{sort::TextWarning::tubes_from_counts});
    CHECK(warnings_on("2 1\nAAB\nBBA") == Warnings{sort::TextWarning::counts_passed_over});
    CHECK(warnings_on("a,a,b,b,b,a") == Warnings{sort::TextWarning::single_balls});
    const char* const json = R"({"id": 4, "moves": [], "tubes": [[1,1,2], [2,2,1], []]})";
    CHECK(warnings_on(json) == Warnings{sort::TextWarning::values_passed_over});
    CHECK(as_read(json) == "112,221,-");
}

TEST_CASE("named colours keep their colour, and the others take what is left") {
    const auto as_drawn = [](const char* text) {
        const sort::ParsedBoard reading = sort::read_board(text);
        return name(in_named_tints(reading.board.value(), reading.labels), sort::tint_names());
    };
    CHECK(as_drawn("Blue Blue RED, RED RED Blue, -") == "blue blue red,red red blue,-");
    CHECK(as_drawn("🟣🟣🟩,🟩🟩🟣,-") == "purple purple green,green green purple,-");
    CHECK(as_drawn("light blue, light blue, gray\ngray, gray, light blue\n-") ==
          "cyan cyan grey,grey grey cyan,-");
    CHECK(as_drawn("ant ant red, red red ant, -") == "yellow yellow red,red red yellow,-");
    CHECK(as_drawn("crimson crimson red, red red crimson, -") ==
          "yellow yellow red,red red yellow,-");
    CHECK(as_drawn("RRB,BBR,GGG") == "red red blue,blue blue red,green green green");
    CHECK(as_drawn("AAB,BBA,-") == "red red yellow,yellow yellow red,-");
}

TEST_CASE("a picture of upright tubes is read upright") {
    const std::string text = GENERATE(
        as<std::string>{}, "A B B . .\nA C C . .\nB A C . .", "ABB--\nACC--\nBAC--",
        "A,B,B,,\nA,C,C,,\nB,A,C,,", "|A|B|B| | |\n|A|C|C| | |\n|B|A|C| | |",
        "[A] [B] [B] [ ] [ ]\n[A] [C] [C] [ ] [ ]\n[B] [A] [C] [ ] [ ]",
        "A B B\nA C C\nB A C\n1 2 3 4 5", "1 2 3 4 5\nA B B\nA C C\nB A C",
        "A B B . .\nA C C . .\nB A C . .\n---------", "A B B . .\nA C C . .\nB A C . .\n=========",
        "│A│B│B│ │ │\n│A│C│C│ │ │\n│B│A│C│ │ │\n└─┴─┴─┴─┴─┘",
        "My board,,,\n,,,\n,Tube 1,Tube 2,Tube 3,Tube 4,Tube 5,\n,A,B,B,,,\n,A,C,C,,,\n,B,A,C,,,",
        "|1|2|3|4|5|\n|:-:|:-:|:-:|:-:|:-:|\n|A|B|B| | |\n|A|C|C| | |\n|B|A|C| | |",
        "A B\nA C\nB A\n\nB . .\nC . .\nC . .",
        "|A| |B| |B|\n|A| |C| |C|\n|B| |A| |C|\n+-+ +-+ +-+\n\n| | | |\n| | | |\n| | | |\n+-+ +-+",
        "# top to bottom\nA B B . .\nA C C . .\nB A C . .");
    CAPTURE(text);
    CHECK(as_read(text) == "BAA,ACB,CCB,-,-");
    CHECK(as_read(text, {.top_first = true}) == "BAA,ACB,CCB,-,-");
    CHECK(as_read(text, {.upright = true}) == "BAA,ACB,CCB,-,-");
}

TEST_CASE("two bare squares are one tube a line, and so are tubes on both sides of a blank line") {
    CHECK(as_read("ABB\nACC\nBAC\n\nDEE\nDFF\nEDF") == "ABB,ACC,BAC,DEE,DFF,EDF");
    CHECK(as_read("ABB\nACC\nBAD\n\nCDD\n-\n-") == "ABB,ACC,BAD,CDD,-,-");
}

TEST_CASE("lines are not tubes under a row that numbers more places than a tube has") {
    CHECK_FALSE(sort::read_board(
                    "|1|2|3|4|5|\n|-|-|-|-|-|\n|A|A|B| | |\n|C|C|A| | |\n|B|B|C| | |\n|A|B|C| | |")
                    .board);
}

TEST_CASE("a bare square is one tube a line, unless it is said to be upright") {
    CHECK(as_read("ABB\nACC\nBAC") == "ABB,ACC,BAC");
    const std::string text = GENERATE(as<std::string>{}, "ABB\nACC\nBAC", "ABB,ACC,BAC",
                                      "[[A,B,B],\n[A,C,C],\n[B,A,C]]");
    CHECK(as_read(text, {.upright = true, .spares = 1}) == "BAA,ACB,CCB,-");
}

TEST_CASE("a square that adds up by rows and by columns is refused, unless it is bare") {
    const std::string text =
        GENERATE("1 2 0 0\n2 1 0 0\n1 1 0 0\n2 2 0 0", ",,\n,B,B\nB,A,B\nA,A,A", "...\nAAB\nBBA",
                 "A B B\nA C C\nB A C\n\nD . .\nD . .\nD . .");
    CAPTURE(text);
    CHECK(sort::read_board(text).fault.value().kind == sort::TextFaultKind::rows_or_columns);
}

TEST_CASE("a miscounted picture can be mended upright") {
    const sort::ParsedBoard reading = sort::read_board("A B B . .\nA C C . .\nB A B . .");
    CHECK(name(reading.unfinished.value(), reading.labels) == "BAA,ACB,BCB,-,-");
}

TEST_CASE("a text that says its tubes are written from the top is obeyed, once") {
    const std::string heading = GENERATE(
        as<std::string>{}, "# top first",
        "Top to bottom:", "Tubes (top to bottom):", "# top -> bottom", "/* listed from the top */",
        "// note: From the top down", "# note that the top is first", "Top,Middle,Bottom",
        "Tubes, topmost ball first", "# leftmost = top", "# index 0 is the top",
        "Each tube starting at the top", "# the last element is the bottom",
        "# left is top, right is bottom", "Tubes (top -> bottom):", "Ball 1 (top),Ball 2,Ball 3",
        "# bottom_first: false", "# top to bottom, not bottom to top", "# von oben nach unten",
        "# de haut en bas", "# de arriba a abajo", "# de cima para baixo", "# сверху вниз",
        "# 从上到下", "# 上から順に");
    const std::string text = heading + "\nA,A,B\nB,B,A\n-";
    CAPTURE(text);
    CHECK(as_read(text) == "BAA,ABB,-");
    CHECK(as_read(text, {.top_first = true}) == "BAA,ABB,-");
    CHECK(sort::read_board(text).warnings == std::vector{sort::TextWarning::said_top_first});
}

TEST_CASE("other talk of the top turns nothing over") {
    const std::string heading = GENERATE(
        as<std::string>{}, "# from the top 100", "# bottom to top, not top first", "# laptop first",
        "# top_first: false", "# the last is the top, first is the bottom", "Bottom,Middle,Top",
        "# top is on the right", "# the top left tube is stuck",
        "# Top row first, then the bottom row", "# left to right is bottom to top",
        "# von unten nach oben", "# 上下两排", "# top score");
    CAPTURE(heading);
    CHECK(as_read(heading + "\nA,A,B\nB,B,A\n-") == "AAB,BBA,-");
}

TEST_CASE("a text that only hints at the top, or names both orders, needs to be told the order") {
    const std::string heading = GENERATE(
        as<std::string>{}, "# balls are taken from the top", "# TOP ... BOTTOM",
        "# the first one in each line is the top", "# left to right, top to bottom",
        "# top first\n# bottom first", "# rows go top to bottom; the first ball is the lowest");
    const std::string text = heading + "\nA,A,B\nB,B,A\n-";
    CAPTURE(text);
    CHECK(sort::read_board(text).fault.value().kind == sort::TextFaultKind::order_in_doubt);
    CHECK(as_read(text, {.top_first = true}) == "BAA,ABB,-");
}

TEST_CASE("a picture that says its first row is the bottom is not read from the top") {
    const std::string heading = GENERATE("# the first row is the bottom", "# bottom to top");
    const std::string text = heading + "\nTube 1,Tube 2,Tube 3\nA,B,\nA,B,\nB,A,";
    CHECK(sort::read_board(text).fault.value().kind == sort::TextFaultKind::picture_from_floor);
    CHECK(as_read(text, {.upright = true}) == "BAA,ABB,-");
}

TEST_CASE("a list with a bullet for each ball is not taken for tubes") {
    const std::string text = GENERATE("tube1:\n- A\n- A\n- B\ntube2:\n- B\n- B\n- A\ntube3: []",
                                      "- A\n- A\n- B\n- B\n- B\n- A");
    CHECK(sort::read_board(text).fault.value().kind == sort::TextFaultKind::single_balls);
}

TEST_CASE("the brackets of a type are not tubes") {
    CHECK(as_read("const tubes: string[][] = [[A,A,B],[B,B,A],[]];") == "AAB,BBA,-");
    CHECK(as_read("a = [A,A,B]; b = []; c = [B,B,A]") == "AAB,-,BBA");
}

TEST_CASE("an empty tube that is written among lists is kept") {
    const std::string text = GENERATE(
        as<std::string>{}, "[[A,A,B],null,[B,B,A],None]", "1: [A,A,B]\n2:\n3: [B,B,A]\n4: ~",
        "level: 3\ntubes:\n- [A,A,B]\n-\n- [B,B,A]\n- empty\nname: null",
        "1:\n[A,A,B]\n2:\n3:\n[B,B,A]\n4:\n[]",
        R"({"tubes": [{"balls": ["A","A","B"]}, {}, {"balls": ["B","B","A"]}, {"balls": null}]})");
    CAPTURE(text);
    CHECK(as_read(text) == "AAB,-,BBA,-");
}

TEST_CASE("line ends, comments, titles and header rows leave a clean board") {
    const std::string text = GENERATE(
        as<std::string>{}, "AAB\rBBA\r-", "AAB\u2028BBA\u0085-", "AAB /* a\nb? */,BBA,-",
        "Level 3\n\n1. AAB\n2. BBA\n3.", "Stuck here,,\n,,\nA,A,B\nB,B,A\n,,",
        "A\tA\tB\nB\tB\tA\n\t\t", "Mine, level 3\t\t\n\t\t\nA\tA\tB\nB\tB\tA\n\t\t",
        "Level 5, any ideas?\nAAB\nBBA\n-", "1,2,3\nA,A,B\nB,B,A\n,,",
        "Tube,Ball 1,Ball 2,Ball 3\nTube 1,A,A,B\nTube 2,B,B,A\nTube 3,,,",
        "| Ball 1 | Ball 2 | Ball 3 |\n|---|---|---|\n| A | A | B |\n| B | B | A |\n| | | |",
        "A, A, B.\nB, B, A.\nempty.");
    CAPTURE(text);
    CHECK(as_read(text) == "AAB,BBA,-");
    CHECK(sort::read_board(text).warnings.empty());
}

TEST_CASE("a first line that may be a tube is not passed over") {
    CHECK(as_read(",,\nA,A,B\nB,B,A\n,,") == "-,AAB,BBA,-");
    CHECK_FALSE(sort::read_board("???\nAAB\nBBA\n-").board);
    CHECK_FALSE(sort::read_board("Level 3\n???\nAAB\nBBA\n-").board);
    CHECK_FALSE(sort::read_board("ABAB\nBAB\nCDCD\nDCDC\n-").board);
    CHECK_FALSE(sort::read_board("Level 3\n---\nAAB\nBBA\n-").board);
    CHECK_FALSE(sort::read_board("Ye Gn Bl Gn\nYe Bl\nGn Ye Bl\n-").board);
}

TEST_CASE("the widest break that adds up ends the tubes") {
    CHECK(as_read("A,A | B,A | B,B | -") == "AA,BA,BB,-");
    CHECK(as_read("A,A B,A B,B -") == "AA,BA,BB,-");
    CHECK(as_read("A;A,B;A,B;B,-") == "AA,BA,BB,-");
    CHECK(as_read("red,blue red,blue,red blue") == "red,blue red,blue,red blue");
}

TEST_CASE("a board in a code fence reads as it does without") {
    const std::string text = GENERATE("```json\n[[1,1,2],[2,2,1],[]]\n```\n",
                                      "```text\r\nAAB\r\nBBA\r\n-\r\n```", "```AAB,BBA,-```");
    CHECK(sort::read_board(text).board == sort::read_board("AAB,BBA,-").board.value());
}

} // namespace
} // namespace chimp::test
