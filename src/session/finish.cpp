#include "chimp/session/finish.hpp"

#include <algorithm>

namespace chimp::session {

std::vector<Move> free_moves(const Board& board, const Position& position,
                             std::optional<Move> last) {
    if (!last || last->kind != MoveKind::roll) {
        return {};
    }
    std::vector<Move> moves = legal_moves(board, position);
    std::erase_if(moves,
                  [&](Move move) { return !continues(*last, move) || !joined(*last, move); });
    return moves;
}

// A free move saves one move if it lies on a shortest answer, and otherwise it saves nothing.
Finish best_finish(const Board& board, const Position& position, const std::vector<Move>& free,
                   const SolveFunction& solve_from) {
    const solve::SearchResult here = solve_from(position, solve::any_length);
    if (here.verdict == solve::Verdict::unwinnable) {
        return {.lost = true, .positions = here.positions};
    }
    Finish finish{.at_least = here.at_least - (free.empty() ? 0 : 1),
                  .at_most = here.at_most(),
                  .moves = here.found,
                  .positions = here.positions};
    if (!here.found.empty() && std::ranges::count(free, here.found.front()) > 0) {
        --*finish.at_most;
    }
    if (finish.is_exact() || here.verdict == solve::Verdict::too_big) {
        return finish;
    }
    bool may_save = false;
    for (const Move move : free) {
        const solve::SearchResult there = solve_from(apply(board, position, move), finish.at_least);
        if (there.at_most() == finish.at_least) {
            finish.at_most = finish.at_least;
            finish.moves = there.found;
            finish.moves.insert(finish.moves.begin(), move);
            return finish;
        }
        may_save = may_save ||
                   (there.verdict == solve::Verdict::too_big && there.at_least <= finish.at_least);
    }
    finish.at_least += may_save ? 0 : 1;
    return finish;
}

} // namespace chimp::session
