#include "chimp/files/text.hpp"
#include "chimp/solve/answer.hpp"
#include "commands.hpp"
#include "layout.hpp"
#include "levels.hpp"

#include <algorithm>
#include <sstream>

namespace chimp::cli {
namespace {

/// A list of moves may be pasted as one argument.
std::vector<std::string> written_moves(const Arguments& arguments) {
    std::vector<std::string> moves;
    for (std::string argument : arguments.all("MOVE")) {
        std::ranges::replace(argument, ',', ' ');
        std::istringstream words(argument);
        for (std::string word; words >> word;) {
            moves.push_back(word);
        }
    }
    return moves;
}

/// Nothing if a move is not legal, which then becomes the level's error.
std::optional<Position> replay(Source& source, const std::vector<std::string>& moves) {
    const Board& board = source.puzzle().board;
    Position position = source.puzzle().start;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const std::optional<Move> move = parse_move(moves[i]);
        const std::optional<std::string> why =
            move ? objection(board, position, *move)
                 : "a move joins two cells of one row or column: a1-c1 rolls, and a1+c1 pushes";
        if (why) {
            source.reading.errors.push_back({.message = "move " + std::to_string(i + 1) + ", " +
                                                        files::in_quotes(moves[i]) +
                                                        ", is illegal: " + *why});
            return std::nullopt;
        }
        position = apply(board, position, *move);
    }
    return position;
}

std::string outlook(const solve::Par& rest, solve::Budget budget) {
    if (rest.verdict == solve::Verdict::too_big) {
        return too_big_message(budget);
    }
    if (rest.verdict == solve::Verdict::unwinnable) {
        return "this is a dead end";
    }
    return rest.moves == 0 ? "none: the level is won"
                           : files::counted(static_cast<std::size_t>(rest.moves), "move");
}

Status show_position(Console& console, const Source& source, const Position& position,
                     solve::Budget budget) {
    const Board& board = source.puzzle().board;
    const std::vector<std::string> legal = names_of(legal_moves(board, position));
    const solve::Par rest = solve::find_par(board, position, budget);

    std::vector<std::string> in_words;
    std::vector<Record> balls;
    for (const Ball ball : position) {
        in_words.push_back(std::string(name(ball.colour)) + " on " + name(ball.cell) +
                           (is_home(ball) ? "" : " (home " + name(ball.home) + ')'));
        balls.push_back(Record()
                            .add("cell", name(ball.cell))
                            .add("colour", name(ball.colour))
                            .add("home", name(ball.home)));
    }
    say_level(console, source, position);
    say_list(console, "balls", in_words);
    say_list(console, "legal", legal);
    say_fact(console, "remaining", outlook(rest, budget));

    const bool winnable = rest.verdict == solve::Verdict::winnable;
    Record record = record_for(source);
    record.add("balls", balls).add("legal", legal).add("won", is_won(board, position));
    record.add("remaining", winnable ? std::optional(rest.moves) : std::nullopt);
    if (rest.verdict == solve::Verdict::too_big) {
        record.add("too_big", true);
    }
    return conclude(console, source, record);
}

Status play_level(const Arguments& arguments, Console& console) {
    const solve::Budget budget = budget_of(arguments);
    return for_the_level(arguments, console, [&](Source& source) {
        const std::optional<Position> position = replay(source, written_moves(arguments));
        return position ? show_position(console, source, *position, budget)
                        : conclude(console, source, record_for(source));
    });
}

} // namespace

Command play_command() {
    return {"play",
            "Show a level after some moves, and what can follow",
            {level_option(),
             {"MOVE", "", "a1-c1 rolls the ball on a1 to c1; a1+c1 pushes it into c1", false, true},
             limit_option()},
            {"chimp play my-level.json", "chimp play my-level.json a1+c1 c1-c3"},
            play_level};
}

} // namespace chimp::cli
