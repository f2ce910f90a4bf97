#include "reasons.hpp"

#include "chimp/files/text.hpp"
#include "chimp/rules/notation.hpp"
#include "chimp/solve/cause.hpp"

#include <fmt/format.h>

namespace chimp::cli {
namespace {

std::string obstacle_name(const Board& board, const Position& position, Cell cell) {
    if (!board.contains(cell)) {
        return "the edge of the board";
    }
    if (const std::optional<Ball> ball = position.at(cell)) {
        return fmt::format("the {} ball on {}", name(ball->colour), name(cell));
    }
    return board[cell].ground == Ground::filter ? fmt::format("the filter on {}", name(cell))
                                                : fmt::format("the wall on {}", name(cell));
}

std::string why_bump(Colour in_both, const std::string& obstacle) {
    return in_both == Colour::none
               ? fmt::format("mud mixes with nothing, so it only bumps {}", obstacle)
               : fmt::format("it shares {} with {}, so they only bump", name(in_both), obstacle);
}

std::string why_no_push(const Board& board, const Position& position, Colour mover,
                        MoveObjection why) {
    const std::string obstacle = obstacle_name(board, position, why.obstacle);
    switch (why.contact) {
    case Contact::bump:
        return why_bump(shared(mover, position.at(why.obstacle).value().colour), obstacle);
    case Contact::wrong_filter:
        return fmt::format("{} passes only {}, and {} holds none", obstacle,
                           name(board[why.obstacle].filter), name(mover));
    case Contact::blocked_filter:
        return fmt::format("the far side of {} is not free", obstacle);
    default:
        return fmt::format("{} cannot be pushed into", obstacle);
    }
}

} // namespace

std::optional<std::string> why_illegal(const Board& board, const Position& position, Move move) {
    const std::optional<MoveObjection> why = objection(board, position, move);
    if (!why) {
        return std::nullopt;
    }
    switch (why->kind) {
    case ObjectionKind::already_won:
        return "the level is already won";
    case ObjectionKind::no_ball:
        return fmt::format("there is no ball on {}", name(move.from));
    case ObjectionKind::not_in_line:
        return "a move goes along one row or one column";
    case ObjectionKind::cannot_turn:
        return fmt::format("the ball on {} can turn only at its home, {}", name(move.from),
                           name(position.at(move.from).value().home));
    case ObjectionKind::slides_on:
        return fmt::format("{} is ice, and nothing stops the ball there", name(move.to));
    case ObjectionKind::nothing_to_push:
        return fmt::format("there is no ball or filter on {} to push into", name(move.to));
    case ObjectionKind::cannot_push:
        return why_no_push(board, position, position.at(move.from).value().colour, *why);
    case ObjectionKind::in_the_way:
        break;
    }
    const std::string obstacle = obstacle_name(board, position, why->obstacle);
    const Move push{move.from, MoveKind::push, why->obstacle};
    return is_push(why->contact)
               ? fmt::format("{} is in the way; {} pushes into it", obstacle, name(push))
               : fmt::format("{} is in the way", obstacle);
}

std::string unwinnable_message(const Puzzle& puzzle, solve::Budget budget) {
    const std::optional<solve::LossCause> cause =
        solve::find_cause(puzzle.board, puzzle.start, budget);
    if (!cause) {
        return "the level cannot be won: no moves fill all of the rings at once";
    }
    if (cause->ring) {
        return fmt::format("the level cannot be won: no {} can reach the ring on {}",
                           name(cause->colour), name(*cause->ring));
    }
    return fmt::format("the level cannot be won: the rings want more {} than there is: they want "
                       "{} and the balls hold {}",
                       name(cause->colour), cause->wanted, cause->held);
}

std::string par_text(const solve::SearchResult& search_result) {
    const std::optional<int> most = search_result.at_most();
    if (most == search_result.at_least) {
        return std::to_string(*most);
    }
    return most ? fmt::format("{}-{}", search_result.at_least, *most)
                : fmt::format("at least {}", search_result.at_least);
}

std::string too_big_message(solve::Budget budget) {
    const std::string limit = files::counted(budget.positions, "position");
    return budget.positions < solve::max_positions
               ? fmt::format(
                     "too big: the search stopped at {}, and a higher --limit lets it go on", limit)
               : fmt::format("too big: the search stopped at {}, which is as far as any can go",
                             limit);
}

} // namespace chimp::cli
