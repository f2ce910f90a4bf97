#include "chimp/files/text.hpp"
#include "layout.hpp"
#include "levels.hpp"
#include "reasons.hpp"

#include <algorithm>
#include <sstream>

namespace chimp::cli {
namespace {

/// Splits the arguments at commas and spaces, since a list of moves may be pasted as one argument.
std::vector<std::string> written_moves(const Arguments& arguments) {
    std::vector<std::string> moves;
    for (std::string argument : arguments.moves) {
        std::ranges::replace(argument, ',', ' ');
        std::istringstream words(argument);
        for (std::string word; words >> word;) {
            moves.push_back(word);
        }
    }
    return moves;
}

/// Plays the moves. At an illegal one, it adds an error to the level and returns nothing.
std::optional<Position> replay(InputLevel& level, const std::vector<std::string>& moves) {
    const Board& board = level.puzzle().board;
    Position position = level.puzzle().start;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const std::optional<Move> move = parse_move(moves[i]);
        const std::optional<std::string> why =
            move ? why_illegal(board, position, *move)
                 : "a move joins two cells of one row or column: a1-c1 rolls, and a1+c1 pushes";
        if (why) {
            level.reading.errors.push_back(
                {.message = fmt::format("move {}, {}, is illegal: {}", i + 1,
                                        files::in_quotes(moves[i]), *why)});
            return std::nullopt;
        }
        position = apply(board, position, *move);
    }
    return position;
}

std::string remaining_text(const solve::SearchResult& rest, solve::Budget budget) {
    if (rest.verdict == solve::Verdict::too_big) {
        return fmt::format("{} moves, as the level is {}", par_text(rest), too_big_message(budget));
    }
    if (rest.verdict == solve::Verdict::unwinnable) {
        return "this is a dead end";
    }
    return rest.at_least == 0 ? "none: the level is won"
                              : files::counted(static_cast<std::size_t>(rest.at_least), "move");
}

Status print_position(Console& console, const InputLevel& level, const Position& position,
                      solve::Budget budget) {
    const Board& board = level.puzzle().board;
    const std::vector<std::string> legal = names_of(legal_moves(board, position));
    const solve::SearchResult rest = solve::solve_position(board, position, budget);

    std::vector<std::string> in_words;
    Json balls = Json::array();
    for (const Ball ball : position) {
        const std::string_view colour = name(ball.colour);
        const std::string cell = name(ball.cell);
        const std::string home = name(ball.home);
        in_words.push_back(is_home(ball) ? fmt::format("{} on {}", colour, cell)
                                         : fmt::format("{} on {} (home {})", colour, cell, home));
        balls.push_back({{"cell", cell}, {"colour", colour}, {"home", home}});
    }
    print_level(console, level, position);
    print_list(console, "balls", in_words);
    print_list(console, "legal", legal);
    print_fact(console, "remaining", remaining_text(rest, budget));

    const bool winnable = rest.verdict == solve::Verdict::winnable;
    Json results{{"balls", balls},
                 {"legal", legal},
                 {"won", is_won(board, position)},
                 {"remaining", winnable ? Json(rest.at_least) : Json()}};
    if (rest.verdict == solve::Verdict::too_big) {
        results = with_par_bounds(results, rest);
    }
    return report_level(console, level, results);
}

} // namespace

Status play_command(const Arguments& arguments, Console& console) {
    InputLevel level = single_level(arguments, console);
    const std::optional<Position> position =
        level.reading.level ? replay(level, written_moves(arguments)) : std::nullopt;
    return position ? print_position(console, level, *position, arguments.budget())
                    : report_level(console, level);
}

} // namespace chimp::cli
