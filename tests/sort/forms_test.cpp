// Boards as other solvers, apps and people write them.

#include "boards.hpp"
#include "chimp/sort/tints.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

/// One way to write a board. In `tube_start`, a % stands for the tube's number.
struct Form {
    std::string start;
    std::string tube_start;
    std::string between_balls;
    std::string tube_end;
    std::string between_tubes;
    std::string end;
    std::string empty_tube;
    std::string empty_place; ///< Pads every tube to its height.
    std::string quote;
};

std::vector<Form> forms() {
    return {
        {.between_balls = " ", .between_tubes = ", ", .empty_tube = "-"},
        {.between_balls = " ", .between_tubes = "\n", .end = "\n", .empty_tube = "-"},
        {.between_balls = ",", .between_tubes = "\n", .empty_tube = "-"},
        {.between_balls = ",", .between_tubes = " | ", .empty_tube = "-"},
        {.between_balls = ";", .between_tubes = "|", .empty_tube = "-"},
        {.between_balls = ",", .between_tubes = "/", .empty_place = "none"},
        {.start = "\uFEFF", .between_balls = ";", .between_tubes = "\r\n", .empty_tube = "empty"},
        {.between_balls = "\t", .between_tubes = "\n", .empty_place = "None"},
        {.between_balls = " ", .between_tubes = ", ", .empty_place = "empty"},
        {.between_balls = ", ", .between_tubes = ",\n", .empty_place = "air", .quote = "'"},
        {.start = "# mine?\n\n",
         .between_balls = " ",
         .tube_end = " // a, b",
         .between_tubes = "\n",
         .empty_tube = "_"},
        {.start = "Level 7:\n",
         .tube_start = "Tube %: ",
         .between_balls = " ",
         .between_tubes = "\n"},
        {.tube_start = "%. ", .between_balls = ", ", .between_tubes = "\n"},
        {.tube_start = "Tube #%: ", .between_balls = " ", .between_tubes = "\n"},
        {.tube_start = "Tube %:\n", .between_balls = " ", .between_tubes = "\n"},
        {.tube_start = "- ", .between_balls = ", ", .between_tubes = "\n", .empty_tube = "empty"},
        {"tubes:\n", "  - [", ", ", "]", "\n"},
        {.tube_start = "%) ", .between_balls = " ", .between_tubes = "\n"},
        {"[", "[", ", ", "]", ", ", "]"},
        {"tubes = (", "(", " ", ")", "\n", ")"},
        {"{\"tubes\": [\n", " [\n  ", ",\n  ", "\n ]", ",\n", "\n]}\n", "", "", "\""},
    };
}

std::string written(const sort::Board& board, const sort::Labels& labels, const Form& form) {
    std::string text = form.start;
    for (int tube = 0; tube < board.tube_count(); ++tube) {
        std::string start = form.tube_start;
        if (const std::size_t mark = start.find('%'); mark != std::string::npos) {
            start.replace(mark, 1, std::to_string(tube + 1));
        }
        text += (tube > 0 ? form.between_tubes : "") + start;
        text += board[tube].empty() ? form.empty_tube : "";
        const int places = form.empty_place.empty() ? board[tube].size() : board.capacity();
        for (int height = 0; height < places; ++height) {
            text += (height > 0 ? form.between_balls : "") + form.quote;
            text += height < board[tube].size() ? labels[board[tube][height]] : form.empty_place;
            text += form.quote;
        }
        text += form.tube_end;
    }
    return text + form.end;
}

/// Of any size. An odd seed's is in the midst of play.
sort::Board any_tubes(std::uint32_t seed) {
    std::mt19937 random(seed);
    const auto below = [&](int count) { return static_cast<int>(random() % count); };
    const int colours = sort::min_colours + below(sort::max_colours - 1);
    sort::Board board(colours + 1 + below(4), sort::min_capacity + below(4));
    const int in_use = colours + static_cast<int>(seed % 2);
    for (int ball = 0; ball < colours * board.capacity();) {
        if (const int tube = below(in_use); room(board, tube) > 0) {
            board[tube].push(ball++ / board.capacity());
        }
    }
    return board;
}

sort::Labels numbered(const std::string& stem) {
    sort::Labels labels;
    for (int number = 1; number <= sort::max_colours; ++number) {
        labels.push_back(stem + std::to_string(number));
    }
    return labels;
}

sort::Labels letters() {
    sort::Labels labels;
    for (int colour = 0; colour < sort::max_colours; ++colour) {
        labels.push_back(sort::label(colour));
    }
    return labels;
}

/// In the writer's labels, or else the number of the fault.
std::string as_read(const std::string& text, sort::ReadingOptions options = {}) {
    const sort::Reading reading = sort::read_board(text, options);
    return reading.board ? name(reading)
                         : "fault " + std::to_string(static_cast<int>(reading.fault->kind));
}

/// Spaces part the balls, however short their labels.
std::string spaced(const std::string& text, sort::ReadingOptions options = {}) {
    const sort::Reading reading = sort::read_board(text, options);
    const Form form{.between_balls = " ", .between_tubes = ",", .empty_tube = "-"};
    return reading.board ? written(*reading.board, reading.labels, form) : as_read(text, options);
}

TEST_CASE("random boards read back from every form") {
    const Form usual{.between_balls = " ", .between_tubes = ",", .empty_tube = "-"};
    const sort::Labels labels =
        GENERATE(sort::tint_names(), letters(), numbered(""), numbered("shade_"));
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        const sort::Board board = any_tubes(seed);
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
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        const sort::Board board = any_tubes(seed);
        const sort::Size size = size_of(board);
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
    const std::string text = GENERATE(
        as<std::string>{}, "AAB,\nBBA,\n-", "AAB,BBA\n-", "AAB BBA\n-", "AA\nB,BBA,-",
        "A A B, B B A,\n-", "A,A,B B,B,A -", "1: AAB, 2: BBA, 3:", R"(["AAB", "BBA", ""])",
        "AAB,BBA,[]", "1: A A B\n2: B B A\n3: (empty)", "[A,A,B]\n[B,B,A]\n-", "AAB,BBA,empty",
        "A,A,B | B,B,A\n-", "Row 1:\nAAB,BBA\nRow 2:\n-", "- AAB\n- BBA\n-", "* AAB\n* BBA\n* -",
        "3\n3\nAAB\nBBA", "A;A;B,B;B;A,-", "```\nAAB\nBBA\n-\n```");
    CHECK(as_read(text) == "AAB,BBA,-");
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
        const sort::Reading reading = sort::read_board(text);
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

TEST_CASE("a board in a code fence reads as it does without") {
    const std::string text = GENERATE("```json\n[[1,1,2],[2,2,1],[]]\n```\n",
                                      "```text\r\nAAB\r\nBBA\r\n-\r\n```", "```AAB,BBA,-```");
    CHECK(sort::read_board(text).board == sort::read_board("AAB,BBA,-").board.value());
}

} // namespace
} // namespace chimp::test
