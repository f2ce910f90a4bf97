#include "chimp/files/path.hpp"
#include "chimp/files/share.hpp"
#include "chimp/files/text.hpp"
#include "chimp/i18n/translator.hpp"
#include "layout.hpp"
#include "levels.hpp"
#include "reasons.hpp"

#include <fmt/ranges.h>

#include <map>

namespace chimp::cli {
namespace {

/// Adds an error if the level's "par" disagrees with the search, which must have found a win.
void check_claimed_par(InputLevel& level, const solve::SearchResult& search_result) {
    const int least = search_result.at_least;
    const int most = search_result.at_most().value();
    const int claim = level.reading.level->par.value_or(most);
    if (search_result.allows_par(claim)) {
        return;
    }
    const std::string message =
        least == most
            ? fmt::format(
                  R"("par" is {}, but the shortest answer has {}: write {}, or leave it out)",
                  claim, files::counted(static_cast<std::size_t>(most), "move"), most)
            : fmt::format(
                  R"("par" is {}, but the shortest answer has {} to {} moves: leave it out)", claim,
                  least, most);
    level.reading.errors.push_back(problem_at(level.reading.at_par, message));
}

void warn_of_unproved_par(InputLevel& level, const solve::SearchResult& search_result,
                          solve::Budget budget) {
    const std::string message =
        fmt::format("it can be won, but par is only known to be {}, as the level is {}",
                    par_text(search_result), too_big_message(budget));
    level.reading.warnings.push_back(problem_at(level.reading.at_board, message));
}

std::string why_answer_fails(const Puzzle& puzzle, const std::vector<Move>& answer) {
    const auto [position, made] = play_legal(puzzle, answer);
    return made == answer.size()
               ? R"("answer" does not win: after its last move, not every ring is filled)"
               : fmt::format(R"("answer" fails at move {}, {}: {})", made + 1, name(answer[made]),
                             why_illegal(puzzle.board, position, answer[made]).value());
}

void fail_broken_pins(InputLevel& level, const solve::PinCheck& check) {
    files::LevelReading& reading = level.reading;
    if (check.answer_fails) {
        reading.errors.push_back(
            problem_at(reading.at_answer, why_answer_fails(level.puzzle(), level.pins().answer)));
    }
    for (const auto& [need, win] : check.refuted) {
        reading.errors.push_back(problem_at(
            reading.at_needs, fmt::format(R"("needs" has {}, but this wins without it: {})",
                                          name(need), fmt::join(names_of(win), " "))));
    }
}

void fail_unproved_pins(InputLevel& level, const solve::PinCheck& check, solve::Budget budget) {
    for (const solve::Idea need : check.unproved) {
        level.reading.errors.push_back(
            problem_at(level.reading.at_needs,
                       fmt::format(R"("needs" has {}, but that is not proved, as the level is {})",
                                   name(need), too_big_message(budget))));
    }
}

/// Warns of a duplicate board. `seen` maps each share code to the first level that had it.
void warn_of_equal_board(InputLevel& level, std::map<std::string, std::string>& seen) {
    const auto [first, is_new] = seen.emplace(files::share_code(level.puzzle()), level.label());
    if (!is_new && first->second != level.label()) {
        level.reading.warnings.push_back(
            problem_at(level.reading.at_board,
                       fmt::format("this board is also in {}, and a win of either counts for both",
                                   first->second)));
    }
}

void print_verdict(Console& console, const InputLevel& level, AnsiStyle style,
                   std::string_view verdict, const solve::SearchResult& search_result) {
    console.print(
        fmt::format("{}{:<8} {}", console.styled(style, fmt::format("{:<9}", verdict)),
                    search_result.at_most() ? fmt::format("par {}", par_text(search_result)) : "",
                    files::printable(level.label())));
}

/// Checks that the level can be won in the par that it claims, and returns the JSON for its par.
Json check_par(InputLevel& level, const solve::SearchResult& search_result, solve::Budget budget) {
    if (search_result.verdict == solve::Verdict::unwinnable) {
        add_board_error(level, unwinnable_message(level.puzzle(), budget));
        return null_results({"par"});
    }
    if (search_result.at_most()) {
        check_claimed_par(level, search_result);
    }
    if (search_result.verdict == solve::Verdict::winnable) {
        return {{"par", search_result.at_least}};
    }
    if (search_result.at_most()) {
        warn_of_unproved_par(level, search_result, budget);
    }
    return with_par_bounds(null_results({"par"}), search_result);
}

Status check_level(Console& console, InputLevel& level, solve::Budget budget) {
    fail_unread_pins(level.reading);
    if (!level.reading.level) {
        print_verdict(console, level, AnsiStyle::red, "failed", {});
        return report_level(console, level, null_results({"par"}));
    }
    const solve::SearchResult search_result =
        solve::solve_with_pins(level.puzzle(), level.pins(), budget);
    const solve::PinCheck pins = solve::check_pins(level.puzzle(), level.pins(), budget);
    fail_broken_pins(level, pins);
    Json results = check_par(level, search_result, budget);
    const bool is_wrong = !level.reading.errors.empty();
    const bool lacks_win =
        search_result.verdict == solve::Verdict::too_big && !search_result.at_most();
    if (!pins.unproved.empty()) {
        fail_unproved_pins(level, pins, budget);
        results["too_big"] = true;
    }
    if (is_wrong) {
        print_verdict(console, level, AnsiStyle::red, "failed", search_result);
    } else if (lacks_win || !pins.unproved.empty()) {
        print_verdict(console, level, AnsiStyle::yellow, "too big", search_result);
    } else {
        print_verdict(console, level, AnsiStyle::green, "ok", search_result);
    }
    return lacks_win ? report_too_big(console, level, budget, results)
                     : report_level(console, level, results);
}

void annotate_problems(Console& console, const InputLevel& level) {
    const bool is_file = level.file != "-" && files::is_there(files::to_path(level.file));
    const std::string file = is_file ? level.file : "";
    for (const files::Problem& error : level.reading.errors) {
        console.annotate("error", file, error);
    }
    for (const files::Problem& warning : level.reading.warnings) {
        console.annotate("warning", file, warning);
    }
}

} // namespace

Status check_command(const Arguments& arguments, Console& console) {
    std::size_t total = 0;
    std::size_t good = 0;
    std::map<std::string, std::string> boards;
    const Status worst = for_each_level(arguments, console, [&](InputLevel& level) {
        if (level.reading.level) {
            warn_of_equal_board(level, boards);
        }
        const Status status = check_level(console, level, arguments.budget());
        annotate_problems(console, level);
        ++total;
        good += status == Status::ok ? 1 : 0;
        return status;
    });
    if (total > 1) {
        console.new_paragraph();
        console.print(fmt::format("{} of {} passed", i18n::with_commas(good),
                                  files::counted(total, "level")));
    }
    return worst;
}

} // namespace chimp::cli
