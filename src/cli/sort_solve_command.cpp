#include "chimp/files/disk.hpp"
#include "chimp/files/level.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/sort_fault.hpp"
#include "chimp/files/text.hpp"
#include "chimp/sort/solver.hpp"
#include "chimp/unicode/unicode.hpp"
#include "commands.hpp"
#include "layout.hpp"
#include "reasons.hpp"

#include <chrono>
#include <sstream>

namespace chimp::cli {
namespace {

/// A board as it was given: an argument, a line of standard input, or a whole file.
struct GivenBoard {
    std::string text;
    std::string_view file;
    std::optional<int> line; ///< Nothing for a whole file.
};

Status refuse_board(Console& console, const std::string& error, Json record) {
    console.complain(error);
    record["ok"] = false;
    record["errors"].push_back(error);
    console.emit(record);
    return Status::bad_input;
}

/// `line` is one of the board's own text.
std::string error_at(const GivenBoard& given, int line, int column, std::string why) {
    return files::describe(given.file, {given.line.value_or(line), column, std::move(why)});
}

bool is_file_name(const std::string& text) {
    std::error_code ignored;
    const std::string name = files::lower_case(text);
    return name.ends_with(".txt") || name.ends_with(".json") ||
           std::filesystem::is_regular_file(files::to_path(text), ignored);
}

Status refuse_text(Console& console, const GivenBoard& given, const sort::TextFault& fault) {
    const std::string error =
        given.line && is_file_name(given.text)
            ? error_at(
                  given, 1, 1,
                  fmt::format(
                      "{} is the name of a file: to read a board from it, put --file before it",
                      files::in_quotes(given.text)))
            : error_at(given, fault.place.line, fault.place.column, files::describe(fault));
    return refuse_board(console, error, {{"board", unicode::decode(given.text).text}});
}

std::vector<std::string> warnings_on(const sort::Reading& reading, const sort::Answer& answer,
                                     const Arguments& arguments) {
    std::vector<std::string> warnings;
    warnings.reserve(reading.warnings.size());
    for (const sort::TextWarning warning : reading.warnings) {
        warnings.push_back(files::describe(warning));
    }
    if (answer.verdict != sort::Verdict::unsortable) {
        return warnings;
    }
    const sort::Suspicion suspicion = suspicion_of(*reading.board, {arguments.budget().positions});
    if (suspicion == sort::Suspicion::no_empty_place) {
        warnings.emplace_back(
            "the board has no empty place: write - for each empty tube, or add them with --spares");
    } else if (suspicion == sort::Suspicion::upside_down) {
        warnings.emplace_back(
            arguments.reading.top_first
                ? "it would sort if read from the floor up: try without --top-first"
                : "it would sort if read from the top: try --top-first");
    }
    return warnings;
}

void say_answer(Console& console, const sort::Reading& reading, const sort::Answer& answer,
                double seconds) {
    say_heading(console, name(reading));
    say_tubes(console, *reading.board, reading.labels);
    if (answer.verdict == sort::Verdict::unknown) {
        return;
    }
    say_steps(console, *reading.board, reading.labels, answer.pours);
    if (const std::optional<int> pours = par(answer)) {
        say_fact(console, "par", *pours > 0 ? std::to_string(*pours) : "0: it is sorted already");
    } else {
        say_fact(console, "par", "none: it cannot be sorted");
    }
    say_fact(console, "proved in",
             fmt::format("{}, {:.2f} ms", files::counted(answer.nodes, "node"), seconds * 1e3));
}

Status solve_board(Console& console, const GivenBoard& given, const Arguments& arguments) {
    const sort::Reading reading = sort::read_board(given.text, arguments.reading);
    if (reading.fault) {
        return refuse_text(console, given, *reading.fault);
    }
    const auto began = std::chrono::steady_clock::now();
    const sort::Answer answer = sort::solve(*reading.board, {arguments.budget().positions});
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;

    const std::vector<std::string> warnings = warnings_on(reading, answer, arguments);
    Json record{{"board", name(reading)},          {"par", or_null(par(answer))},
                {"moves", names_of(answer.pours)}, {"nodes", answer.nodes},
                {"seconds", took.count()},         {"warnings", warnings}};
    if (!console.wants_json()) {
        say_answer(console, reading, answer, took.count());
    }
    for (const std::string& warning : warnings) {
        say_fact(console, "check", warning);
    }
    if (answer.verdict == sort::Verdict::unknown) {
        record["too_big"] = true;
        const std::string why =
            fmt::format("par is unknown, as the board is {}", too_big_message(arguments.budget()));
        return refuse_board(console, error_at(given, 1, 1, why), record);
    }
    record["ok"] = true;
    console.emit(record);
    return Status::fine;
}

Status solve_file(Console& console, const std::string& file, const Arguments& arguments) {
    constexpr std::size_t most_bytes = std::size_t{1} << 20;
    const files::Contents contents = file == "-"
                                         ? files::read_stream(console.in(), most_bytes)
                                         : files::read_pipe(files::to_path(file), most_bytes);
    if (!contents.bytes) {
        return refuse_board(console, fmt::format("{}: {}", file, contents.error), {{"board", ""}});
    }
    return solve_board(console, {*contents.bytes, file}, arguments);
}

/// A longer line may never end, so nothing after it is read.
constexpr std::size_t longest_line = 1'000'000;

/// As std::getline, but it stops one byte past the longest line.
bool read_line(std::istream& in, std::string& line) {
    line.clear();
    for (char byte = 0; line.size() <= longest_line && in.get(byte) && byte != '\n';) {
        line += byte;
    }
    return in || !line.empty();
}

/// Each line is answered as it comes, so boards can be typed in one by one.
Status solve_lines(Console& console, std::istream& in, const Arguments& arguments) {
    int boards = 0;
    int refused = 0;
    std::string text;
    for (int line = 1; read_line(in, text); ++line) {
        const GivenBoard given{text, "-", line};
        if (text.size() > longest_line) {
            const std::string why = fmt::format("the line is too long: the limit is {}",
                                                files::counted(longest_line, "byte"));
            return refuse_board(console, error_at(given, 1, 1, why), {{"board", ""}});
        }
        if (text.find_first_not_of(" \t\r") != std::string::npos) {
            ++boards;
            refused += solve_board(console, given, arguments) == Status::fine ? 0 : 1;
        }
    }
    if (boards == 0) {
        console.complain("-: there is no board: give one a line, such as ABCA,BBCA,CCAB,-,-");
    } else if (boards > 1 && refused == boards) {
        console.complain("-: each line was taken for a board: if they are one board, use --file -");
    }
    return boards > 0 && refused == 0 ? Status::fine : Status::bad_input;
}

Status solve_input(Console& console, const Arguments& arguments) {
    // UTF-8 never has these bytes, and either byte order mark of UTF-16 begins with one.
    if (console.in().peek() < 0xFE) {
        return solve_lines(console, console.in(), arguments);
    }
    constexpr std::size_t most_bytes = std::size_t{64} << 20;
    const files::Contents contents = files::read_stream(console.in(), most_bytes);
    if (!contents.bytes) {
        console.complain(fmt::format("-: {}", contents.error));
        return Status::bad_input;
    }
    const unicode::Decoded decoded = unicode::decode(*contents.bytes);
    if (!decoded.is_whole) {
        return solve_board(console, {*contents.bytes, "-"}, arguments);
    }
    std::istringstream text(decoded.text);
    return solve_lines(console, text, arguments);
}

} // namespace

Status sort_solve_command(const Arguments& arguments, Console& console) {
    if (arguments.file) {
        return solve_file(console, *arguments.file, arguments);
    }
    Status worst = arguments.inputs.empty() ? solve_input(console, arguments) : Status::fine;
    int number = 0;
    for (const std::string& text : arguments.inputs) {
        ++number;
        worst = std::max(worst, text == "-"
                                    ? solve_input(console, arguments)
                                    : solve_board(console, {text, "argument", number}, arguments));
    }
    return worst;
}

} // namespace chimp::cli
