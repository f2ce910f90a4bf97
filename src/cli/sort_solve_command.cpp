#include "chimp/files/disk.hpp"
#include "chimp/files/text.hpp"
#include "chimp/sort/solver.hpp"
#include "layout.hpp"
#include "levels.hpp"
#include "sort_commands.hpp"

#include <chrono>
#include <sstream>

namespace chimp::cli {
namespace {

/// A board as it was given: a line of standard input, or an argument.
struct GivenBoard {
    std::string text;
    std::string_view file;
    int line = 1;
};

Status refuse_board(Console& console, const GivenBoard& given, int column, std::string why,
                    Record record) {
    const std::string error = files::describe(given.file, {given.line, column, std::move(why)});
    console.complain(error);
    console.emit(record.add("ok", false).add("errors", std::vector{error}));
    return Status::bad_input;
}

void say_pours(Console& console, const sort::Reading& reading, const sort::Answer& answer,
               double seconds) {
    say_heading(console, name(*reading.board, reading.labels));
    say_tubes(console, *reading.board, reading.labels);
    if (const std::optional<int> pours = par(answer)) {
        say_fact(console, "par", std::to_string(*pours));
        say_list(console, "pours", names_of(answer.pours), "none: it is sorted already");
    } else {
        say_fact(console, "par", "none: it cannot be sorted");
    }
    say_fact(console, "proved in",
             files::counted(answer.nodes, "node") + ", " + decimal(seconds * 1e3, 2) + " ms");
}

Status solve_board(Console& console, const GivenBoard& given, solve::Budget budget) {
    const sort::Reading reading = sort::read_board(given.text);
    if (!reading.board) {
        return refuse_board(console, given, reading.column, reading.error,
                            Record().add("board", given.text));
    }
    const auto began = std::chrono::steady_clock::now();
    const sort::Answer answer = sort::solve(*reading.board, {budget.positions});
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;

    Record record;
    record.add("board", name(*reading.board, reading.labels)).add("par", par(answer));
    record.add("moves", names_of(answer.pours))
        .add("nodes", answer.nodes)
        .add("seconds", took.count());
    if (answer.verdict == sort::Verdict::unknown) {
        return refuse_board(console, given, 1,
                            "par is unknown, as the board is " + too_big_message(budget),
                            record.add("too_big", true));
    }
    if (!console.wants_json()) {
        say_pours(console, reading, answer, took.count());
    }
    console.emit(record.add("ok", true));
    return Status::fine;
}

/// Each line is answered as it comes, so boards can be typed in one by one.
Status solve_lines(Console& console, std::istream& in, solve::Budget budget) {
    std::optional<Status> worst;
    GivenBoard given{.file = "-"};
    for (; std::getline(in, given.text); ++given.line) {
        if (given.text.find_first_not_of(" \t\r") != std::string::npos) {
            worst = std::max(worst.value_or(Status::fine), solve_board(console, given, budget));
        }
    }
    if (!worst) {
        console.complain("-: there is no board: give one a line, such as ABCA,BBCA,CCAB,-,-");
    }
    return worst.value_or(Status::bad_input);
}

Status solve_input(Console& console, solve::Budget budget) {
    const bool is_utf16 = console.in().peek() >= 0xFE;
    if (!is_utf16) {
        return solve_lines(console, console.in(), budget);
    }
    constexpr std::size_t most_bytes = std::size_t{64} << 20;
    const files::Contents contents = files::read_stream(console.in(), most_bytes);
    if (!contents.bytes) {
        console.complain("-: " + contents.error);
        return Status::bad_input;
    }
    std::istringstream text(files::to_utf8(*contents.bytes));
    return solve_lines(console, text, budget);
}

Status solve_boards(const Arguments& arguments, Console& console) {
    const solve::Budget budget = budget_of(arguments);
    Status worst = Status::fine;
    int number = 0;
    for (const std::string& text :
         arguments.has("BOARD") ? arguments.all("BOARD") : std::vector<std::string>{"-"}) {
        ++number;
        worst =
            std::max(worst, text == "-" ? solve_input(console, budget)
                                        : solve_board(console, {text, "argument", number}, budget));
    }
    return worst;
}

} // namespace

Command sort_solve_command() {
    return {"solve",
            "Show a shortest way to sort boards",
            {{"BOARD", "",
              "Tubes, each from its floor up, with - for an empty one; without any, boards are "
              "read from standard input, one a line",
              false, true},
             limit_option()},
            {"chimp sort solve ABCA,BBCA,CCAB,-,-", R"(chimp sort solve "1 1 2, 2 2 1, -")",
             "chimp sort solve --json < boards.txt"},
            solve_boards};
}

} // namespace chimp::cli
