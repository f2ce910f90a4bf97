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
struct InputBoard {
    std::string text;
    std::string_view file;
    std::optional<int> line; ///< The number of the line or argument; absent for a whole file.
};

Status refuse_board(Console& console, const std::string& error, Json record) {
    console.print_error(error);
    record["ok"] = false;
    record["errors"].push_back(error);
    console.print_json(record);
    return Status::bad_input;
}

/// `line` counts within the board's text, and is used only when the board is a whole file.
std::string error_at(const InputBoard& given, int line, int column, std::string why) {
    return files::describe(given.file, {given.line.value_or(line), column, std::move(why)});
}

bool is_file_name(const std::string& text) {
    std::error_code ignored;
    const std::string name = files::lower_case(text);
    return name.ends_with(".txt") || name.ends_with(".json") ||
           std::filesystem::is_regular_file(files::to_path(text), ignored);
}

Status refuse_text(Console& console, const InputBoard& given, const sort::TextFault& fault) {
    const std::string error =
        given.line && is_file_name(given.text)
            ? error_at(
                  given, 1, 1,
                  fmt::format(
                      "{} is the name of a file: to read a board from it, put --file before it",
                      files::in_quotes(given.text)))
            : error_at(given, fault.position.line, fault.position.column, files::describe(fault));
    return refuse_board(console, error, {{"board", unicode::decode(given.text).text}});
}

std::vector<std::string> warnings_for(const sort::ParsedBoard& reading,
                                      const sort::Solution& answer, const Arguments& arguments) {
    std::vector<std::string> warnings;
    warnings.reserve(reading.warnings.size());
    for (const sort::TextWarning warning : reading.warnings) {
        warnings.push_back(files::describe(warning));
    }
    if (answer.verdict != sort::Sortability::unsortable) {
        return warnings;
    }
    const sort::LikelyMistake mistake =
        likely_mistake(*reading.board, {arguments.budget().positions});
    if (mistake == sort::LikelyMistake::no_empty_place) {
        warnings.emplace_back(
            "the board has no empty place: write - for each empty tube, or add them with --spares");
    } else if (mistake == sort::LikelyMistake::upside_down) {
        warnings.emplace_back(
            arguments.reading.top_first
                ? "it would sort if read from the floor up: try without --top-first"
                : "it would sort if read from the top: try --top-first");
    }
    return warnings;
}

void print_answer(Console& console, const sort::ParsedBoard& reading, const sort::Solution& answer,
                  double seconds) {
    print_heading(console, name(reading));
    print_tubes(console, *reading.board, reading.labels);
    if (answer.verdict == sort::Sortability::unknown) {
        return;
    }
    print_steps(console, *reading.board, reading.labels, answer.pours);
    if (const std::optional<int> pours = par(answer)) {
        print_fact(console, "par", *pours > 0 ? std::to_string(*pours) : "0: it is sorted already");
    } else {
        print_fact(console, "par", "none: it cannot be sorted");
    }
    print_fact(console, "proved in",
               fmt::format("{}, {:.2f} ms", files::counted(answer.nodes, "node"), seconds * 1e3));
}

Status solve_board(Console& console, const InputBoard& given, const Arguments& arguments) {
    const sort::ParsedBoard reading = sort::read_board(given.text, arguments.reading);
    if (reading.fault) {
        return refuse_text(console, given, *reading.fault);
    }
    const auto began = std::chrono::steady_clock::now();
    const sort::Solution answer = sort::solve(*reading.board, {arguments.budget().positions});
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;

    const std::vector<std::string> warnings = warnings_for(reading, answer, arguments);
    Json record{{"board", name(reading)},          {"par", or_null(par(answer))},
                {"moves", names_of(answer.pours)}, {"nodes", answer.nodes},
                {"seconds", took.count()},         {"warnings", warnings}};
    if (!console.wants_json()) {
        print_answer(console, reading, answer, took.count());
    }
    for (const std::string& warning : warnings) {
        print_fact(console, "check", warning);
    }
    if (answer.verdict == sort::Sortability::unknown) {
        record["too_big"] = true;
        const std::string why =
            fmt::format("par is unknown, as the board is {}", too_big_message(arguments.budget()));
        return refuse_board(console, error_at(given, 1, 1, why), record);
    }
    record["ok"] = true;
    console.print_json(record);
    return Status::ok;
}

Status solve_file(Console& console, const std::string& file, const Arguments& arguments) {
    constexpr std::size_t max_bytes = std::size_t{1} << 20;
    const files::FileContents contents = file == "-"
                                             ? files::read_stream(console.in(), max_bytes)
                                             : files::read_pipe(files::to_path(file), max_bytes);
    if (!contents.bytes) {
        return refuse_board(console, fmt::format("{}: {}", file, contents.error), {{"board", ""}});
    }
    return solve_board(console, {*contents.bytes, file}, arguments);
}

/// Reading stops at a line longer than this, since input such as /dev/zero would never end.
constexpr std::size_t longest_line = 1'000'000;

/// Works like std::getline, but stops one byte past `longest_line`.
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
        const InputBoard given{text, "-", line};
        if (text.size() > longest_line) {
            const std::string why = fmt::format("the line is too long: the limit is {}",
                                                files::counted(longest_line, "byte"));
            return refuse_board(console, error_at(given, 1, 1, why), {{"board", ""}});
        }
        if (text.find_first_not_of(" \t\r") != std::string::npos) {
            ++boards;
            refused += solve_board(console, given, arguments) == Status::ok ? 0 : 1;
        }
    }
    if (boards == 0) {
        console.print_error("-: there is no board: give one a line, such as ABCA,BBCA,CCAB,-,-");
    } else if (boards > 1 && refused == boards) {
        console.print_error(
            "-: each line was taken for a board: if they are one board, use --file -");
    }
    return boards > 0 && refused == 0 ? Status::ok : Status::bad_input;
}

Status solve_input(Console& console, const Arguments& arguments) {
    // Both UTF-16 byte order marks begin with 0xFE or 0xFF, which never occur in UTF-8.
    if (console.in().peek() < 0xFE) {
        return solve_lines(console, console.in(), arguments);
    }
    constexpr std::size_t max_bytes = std::size_t{64} << 20;
    const files::FileContents contents = files::read_stream(console.in(), max_bytes);
    if (!contents.bytes) {
        console.print_error(fmt::format("-: {}", contents.error));
        return Status::bad_input;
    }
    const unicode::DecodedText decoded = unicode::decode(*contents.bytes);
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
    Status worst = arguments.inputs.empty() ? solve_input(console, arguments) : Status::ok;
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
