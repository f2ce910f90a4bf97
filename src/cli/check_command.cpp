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

void say_verdict(Console& console, const Source& source, std::optional<int> par) {
    const std::string verdict = source.reading.errors.empty() ? console.inked(Ink::green, "ok    ")
                                                              : console.inked(Ink::red, "failed");
    console.say(verdict + "  " + flush_left(par ? "par " + std::to_string(*par) : "", 7) + "  " +
                files::printable(source.file));
}

Status check_level(Console& console, Source& source, solve::Budget budget) {
    std::optional<int> par;
    if (source.reading.level) {
        const Puzzle& puzzle = source.puzzle();
        const solve::Par found = solve::find_par(puzzle.board, puzzle.start, budget);
        if (found.verdict == solve::Verdict::too_big) {
            console.say(console.inked(Ink::yellow, "too big") + "          " +
                        files::printable(source.file));
            return give_up(console, source, budget, {"par"});
        }
        if (found.verdict == solve::Verdict::winnable) {
            par = found.moves;
            hold_claim(source, *par);
        } else {
            blame_board(source, unwinnable_message(puzzle, budget));
        }
    }
    say_verdict(console, source, par);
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
