#include "chimp/files/text.hpp"
#include "chimp/solve/ways.hpp"
#include "layout.hpp"
#include "levels.hpp"
#include "reasons.hpp"

namespace chimp::cli {
namespace {

void print_ways(Console& console, const Puzzle& puzzle, const solve::Ways& ways) {
    constexpr std::size_t max_shown = 12;
    for (std::size_t i = 0; i < std::min(ways.wins.size(), max_shown); ++i) {
        const std::vector<Move>& win = ways.wins[i];
        print_list(console, files::counted(win.size(), "move"), names_of(win));
        print_list(console, "  uses", names_of(solve::techniques_in(puzzle, win)), "only rolls");
    }
    console.print();
    const std::string count = files::counted(ways.wins.size(), "way");
    console.print(ways.is_complete ? fmt::format("  {} to win", count)
                                   : fmt::format("  at least {} to win", count));
    if (ways.wins.size() > max_shown) {
        console.print(
            fmt::format("  these are the first {}, and --json lists them all", max_shown));
    }
}

Status list_ways(Console& console, InputLevel& level, solve::Budget budget) {
    const Puzzle& puzzle = level.puzzle();
    const solve::Ways ways = solve::ways_to_win(puzzle, budget);
    Json results{{"ways", Json::array()}};
    for (const std::vector<Move>& win : ways.wins) {
        results["ways"].push_back(
            {{"moves", names_of(win)}, {"uses", names_of(solve::techniques_in(puzzle, win))}});
    }
    if (!ways.wins.empty()) {
        print_level(console, level, puzzle.start);
        print_ways(console, puzzle, ways);
    } else if (ways.is_complete) {
        add_board_error(level, unwinnable_message(puzzle, budget));
    }
    return ways.is_complete ? report_level(console, level, results)
                            : report_too_big(console, level, budget, results);
}

} // namespace

Status ways_command(const Arguments& arguments, Console& console) {
    return search_levels(arguments, console, list_ways);
}

} // namespace chimp::cli
