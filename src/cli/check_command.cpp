#include "chimp/files/text.hpp"
#include "chimp/solve/answer.hpp"
#include "commands.hpp"
#include "layout.hpp"
#include "levels.hpp"

namespace chimp::cli {
namespace {

void hold_claim(Source& source, int par) {
    const std::optional<int> claim = source.reading.level->par;
    if (claim && *claim != par) {
        files::Problem problem = source.reading.at_par;
        problem.message = "\"par\" is " + std::to_string(*claim) +
                          ", but the shortest answer has " +
                          files::counted(static_cast<std::size_t>(par), "move") + ": write " +
                          std::to_string(par) + ", or leave it out";
        source.reading.errors.push_back(problem);
    }
}

void say_verdict(Console& console, const Source& source, Ink ink, std::string_view verdict,
                 std::optional<int> par = {}) {
    console.say(console.inked(ink, flush_left(verdict, 9)) +
                flush_left(par ? "par " + std::to_string(*par) : "", 9) +
                files::printable(source.file));
}

Status check_level(Console& console, Source& source, solve::Budget budget) {
    std::optional<int> par;
    if (source.reading.level) {
        const Puzzle& puzzle = source.puzzle();
        const solve::Par found = solve::find_par(puzzle.board, puzzle.start, budget);
        if (found.verdict == solve::Verdict::too_big) {
            say_verdict(console, source, Ink::yellow, "too big");
            return give_up(console, source, budget, {"par"});
        }
        if (found.verdict == solve::Verdict::winnable) {
            par = found.moves;
            hold_claim(source, *par);
        } else {
            blame_board(source, unwinnable_message(puzzle, budget));
        }
    }
    const bool ok = source.reading.errors.empty();
    say_verdict(console, source, ok ? Ink::green : Ink::red, ok ? "ok" : "failed", par);
    return conclude(console, source, record_for(source).add("par", par));
}

Status check_levels(const Arguments& arguments, Console& console) {
    const solve::Budget budget = budget_of(arguments);
    std::size_t total = 0;
    std::size_t good = 0;
    const Status worst = for_each_source(arguments, console, [&](Source& source) {
        const Status status = check_level(console, source, budget);
        ++total;
        good += status == Status::fine ? 1 : 0;
        return status;
    });
    if (total > 1) {
        console.new_paragraph();
        console.say(files::with_commas(good) + " of " + files::counted(total, "level") + " passed");
    }
    return worst;
}

} // namespace

Command check_command() {
    return {"check",
            "Check that levels are valid, winnable and true to par",
            {levels_option(), limit_option()},
            {"chimp check my-level.json", "chimp check --json levels"},
            check_levels};
}

} // namespace chimp::cli
