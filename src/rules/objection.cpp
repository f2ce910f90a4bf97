// Puts into words why is_legal() refused a move. It decides nothing itself.

#include "chimp/rules/move.hpp"
#include "chimp/rules/notation.hpp"

namespace chimp {
namespace {

std::string colour_word(Colour colour) {
    return std::string(name(colour));
}

std::string obstacle(const Board& board, const Position& position, Cell cell) {
    if (!board.contains(cell)) {
        return "the edge of the board";
    }
    if (const std::optional<Ball> ball = position.at(cell)) {
        return "the " + colour_word(ball->colour) + " ball on " + name(cell);
    }
    return (board[cell].ground == Ground::filter ? "the filter on " : "the wall on ") + name(cell);
}

std::string push_objection(const Board& board, const Position& position, Ball ball,
                           const Reach& way) {
    const std::string target = obstacle(board, position, way.target);
    switch (way.contact) {
    case Contact::bump:
        return "it shares " +
               colour_word(shared(ball.colour, position.at(way.target).value().colour)) + " with " +
               target + ", so they only bump";
    case Contact::wrong_filter:
        return target + " passes only " + colour_word(board[way.target].filter) + ", and " +
               colour_word(ball.colour) + " holds none";
    case Contact::blocked_filter:
        return "the far side of " + target + " is not free";
    default:
        return target + " cannot be pushed into";
    }
}

std::string line_objection(const Board& board, const Position& position, Ball ball, Move move,
                           const Reach& way) {
    const int beyond = distance(move.from, move.to) - distance(move.from, way.target);
    if (beyond > 0 || (beyond == 0 && move.kind == MoveKind::roll)) {
        const std::string in_the_way = obstacle(board, position, way.target) + " is in the way";
        const Move push{move.from, MoveKind::push, way.target};
        return is_push(way.contact) ? in_the_way + "; " + name(push) + " pushes into it"
                                    : in_the_way;
    }
    if (move.kind == MoveKind::roll) {
        return name(move.to) + " is ice, and nothing stops the ball there";
    }
    if (beyond < 0) {
        return "there is no ball or filter on " + name(move.to) + " to push into";
    }
    return push_objection(board, position, ball, way);
}

} // namespace

std::optional<std::string> objection(const Board& board, const Position& position, Move move) {
    if (is_legal(board, position, move)) {
        return std::nullopt;
    }
    if (is_won(board, position)) {
        return "the level is already won";
    }
    const std::optional<Ball> ball = position.at(move.from);
    if (!ball) {
        return "there is no ball on " + name(move.from);
    }
    if (!in_line(move.from, move.to)) {
        return "a move goes along one row or one column";
    }
    const std::optional<Reach> way = reach(board, position, *ball, direction(move));
    if (!way) {
        return "the ball on " + name(move.from) + " can turn only at its home, " + name(ball->home);
    }
    return line_objection(board, position, *ball, move, *way);
}

} // namespace chimp
