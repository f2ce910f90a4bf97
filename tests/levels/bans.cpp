#include "bans.hpp"

#include <algorithm>
#include <stdexcept>

namespace chimp::test {
namespace {

/// A misspelt name would ban nothing, so it throws.
auto is_called(std::string_view wanted) {
    const auto has_name = [wanted](Colour colour) {
        return wanted == "any" || name(colour) == wanted;
    };
    if (std::ranges::none_of(colours, has_name)) {
        throw std::invalid_argument("no colour is called " + std::string(wanted));
    }
    return has_name;
}

} // namespace

KindOfMove making(std::string_view mix, std::string_view on_cell) {
    return [is_mix = is_called(mix), cell = cell_of(std::string(on_cell))](
               const Board& board, const Position& position, Move move) {
        const Outcome made = outcome(board, position, move);
        return move.to == cell && made.met && is_mix(made.born.value().colour);
    };
}

KindOfMove filtering(std::string_view ball, std::string_view primary) {
    return [is_ball = is_called(ball), is_primary = is_called(primary)](
               const Board& board, const Position& position, Move move) {
        return board[move.to].ground == Ground::filter && is_primary(board[move.to].filter) &&
               is_ball(position.at(move.from).value().colour);
    };
}

KindOfMove stopping(std::string_view ball, std::string_view stopper) {
    return [is_ball = is_called(ball), is_stopper = is_called(stopper)](
               const Board& board, const Position& position, Move move) {
        return solve::uses(board, position, move, solve::Technique::stopper) &&
               is_ball(position.at(move.from).value().colour) &&
               is_stopper(position.at(next(move.to, direction(move))).value().colour);
    };
}

KindOfMove any_push_into(std::string_view cell, Direction way) {
    return [target = cell_of(std::string(cell)), way](const Board&, const Position&, Move move) {
        return move.kind == MoveKind::push && move.to == target && direction(move) == way;
    };
}

KindOfMove any_birth_on_ice() {
    return [](const Board& board, const Position& position, Move move) {
        const std::optional<Ball> newborn = outcome(board, position, move).born;
        return newborn && board[newborn->cell].ground == Ground::ice;
    };
}

} // namespace chimp::test
