#include "layout.hpp"
#include "levels.hpp"
#include "reasons.hpp"

namespace chimp::cli {
namespace {

/// Describes a move in words, for someone who cannot read the move notation yet.
std::string in_words(const Outcome& done) {
    const std::string_view mover = name(done.mover.colour);
    if (!done.born) {
        return is_home(*done.rested)
                   ? fmt::format("{} rolls home", mover)
                   : fmt::format("{} rolls to {}", mover, name(done.rested->cell));
    }
    const std::string_view born = name(done.born->colour);
    if (done.met) {
        return fmt::format("{} mixes into {} and makes {}", mover, name(done.met->colour), born);
    }
    if (!done.rested) {
        return fmt::format("{} passes the filter to {}", born, name(done.born->cell));
    }
    return fmt::format("{} passes the filter to {}, leaving {} on {}", born, name(done.born->cell),
                       name(done.rested->colour), name(done.rested->cell));
}

void print_moves(Console& console, const Puzzle& puzzle, const std::vector<Move>& moves) {
    Position position = puzzle.start;
    int number = 0;
    for (const Move move : moves) {
        console.print(fmt::format("{:>4}  {:<9}{}", ++number, name(move),
                                  in_words(outcome(puzzle.board, position, move))));
        position = apply(puzzle.board, position, move);
    }
    console.print();
}

Status solve_level(Console& console, InputLevel& level, solve::Budget budget,
                   std::optional<solve::Idea> banned) {
    const Puzzle& puzzle = level.puzzle();
    const solve::SearchResult search_result =
        banned ? solve::win_without(puzzle, *banned, budget)
               : solve::solve_position(puzzle.board, puzzle.start, budget);
    if (search_result.verdict == solve::Verdict::unwinnable) {
        add_board_error(level,
                        banned ? fmt::format("the level cannot be won without {}", name(*banned))
                               : unwinnable_message(puzzle, budget));
        return report_level(console, level, {{"par", nullptr}, {"moves", Json::array()}});
    }
    if (search_result.at_most()) {
        print_level(console, level, puzzle.start);
        print_moves(console, puzzle, search_result.found);
        console.print(
            banned ? fmt::format("  par {} without {}", par_text(search_result), name(*banned))
                   : fmt::format("  par {}", par_text(search_result)));
    }
    if (search_result.verdict == solve::Verdict::too_big) {
        return report_too_big(console, level, budget,
                              with_par_bounds(null_results({"par", "moves"}), search_result));
    }
    return report_level(
        console, level,
        {{"par", search_result.at_least}, {"moves", names_of(search_result.found)}});
}

} // namespace

Status solve_command(const Arguments& arguments, Console& console) {
    return search_levels(arguments, console,
                         [&](Console& out, InputLevel& level, solve::Budget budget) {
                             return solve_level(out, level, budget, arguments.without);
                         });
}

} // namespace chimp::cli
