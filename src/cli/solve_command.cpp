#include "chimp/solve/answer.hpp"
#include "commands.hpp"
#include "layout.hpp"
#include "levels.hpp"

namespace chimp::cli {
namespace {

/// What a move does, for someone who does not read the notation yet.
std::string in_words(const Outcome& done) {
    const std::string mover(name(done.mover.colour));
    if (!done.born) {
        return mover +
               (is_home(*done.rested) ? " rolls home" : " rolls to " + name(done.rested->cell));
    }
    const std::string born(name(done.born->colour));
    if (done.met) {
        return mover + " mixes into " + std::string(name(done.met->colour)) + " and makes " + born;
    }
    return born + " passes the filter to " + name(done.born->cell) +
           (done.rested ? ", leaving " + std::string(name(done.rested->colour)) + " on " +
                              name(done.rested->cell)
                        : "");
}

void say_moves(Console& console, const Puzzle& puzzle, const std::vector<Move>& moves) {
    Position position = puzzle.start;
    int number = 0;
    for (const Move move : moves) {
        console.say(flush_right(std::to_string(++number), 4) + "  " + flush_left(name(move), 9) +
                    in_words(outcome(puzzle.board, position, move)));
        position = apply(puzzle.board, position, move);
    }
    console.say();
    console.say("  par " + std::to_string(moves.size()));
}

Status solve_level(Console& console, Source& source, solve::Budget budget) {
    const Puzzle& puzzle = source.puzzle();
    const solve::Answer answer = solve::shortest_answer(puzzle.board, puzzle.start, budget);
    if (answer.verdict == solve::Verdict::too_big) {
        return give_up(console, source, budget, {"par", "moves"});
    }
    Record record = record_for(source);
    if (answer.verdict == solve::Verdict::winnable) {
        say_level(console, source, puzzle.start);
        say_moves(console, puzzle, answer.moves);
        record.add("par", answer.moves.size());
    } else {
        blame_board(source, unwinnable_message(puzzle, budget));
        record.add("par", std::nullopt);
    }
    return conclude(console, source, record.add("moves", names_of(answer.moves)));
}

} // namespace

Command solve_command() {
    return {"solve",
            "Show the shortest answer to levels",
            {levels_option(), limit_option()},
            {"chimp solve my-level.json", R"~(echo '{"board": ["y . b (g)"]}' | chimp solve -)~"},
            searching(solve_level)};
}

} // namespace chimp::cli
