#include "chimp/deal/fresh.hpp"

#include "chimp/deal/requirement.hpp"
#include "chimp/deal/signature.hpp"
#include "chimp/solve/answer.hpp"

#include <algorithm>

namespace chimp::deal {
namespace {

constexpr int max_deals_tried = 24;

/// Retries step this far, so that they never reuse the seeds of the levels that follow.
constexpr Seed retry_seed_step = Seed{1} << 32U;

std::optional<int> par_of(const Puzzle& puzzle, solve::Budget budget) {
    const solve::Par par = solve::find_par(puzzle.board, puzzle.start, budget);
    return par.verdict == solve::Verdict::winnable ? std::optional(par.moves) : std::nullopt;
}

/// Returns the par of this ball and ring on their own, plus the par of the level without them.
std::optional<int> par_if_independent(const Puzzle& puzzle, Ball ball, Cell ring,
                                      solve::Budget budget) {
    Puzzle alone{puzzle.board, Position({ball})};
    Puzzle rest = puzzle;
    rest.start.remove(ball.cell);
    for (const Cell cell : puzzle.board.rings()) {
        (cell == ring ? rest : alone).board.set(cell, {puzzle.board[cell].ground});
    }
    const std::optional<int> own = par_of(alone, budget);
    const std::optional<int> others = own ? par_of(rest, budget) : std::nullopt;
    return own && others ? std::optional(*own + *others) : std::nullopt;
}

} // namespace

bool is_padded(const Puzzle& puzzle, const std::atomic<bool>* cancel) {
    const solve::Budget budget{max_deal_positions, cancel};
    const std::optional<int> par = par_of(puzzle, budget);
    const std::vector<Cell> rings = puzzle.board.rings();
    return par && rings.size() > 1 && std::ranges::any_of(puzzle.start, [&](Ball ball) {
               return std::ranges::any_of(rings, [&](Cell ring) {
                   return puzzle.board[ring].ring == ball.colour &&
                          par_if_independent(puzzle, ball, ring, budget) == par;
               });
           });
}

std::optional<Deal> fresh_deal(Seed seed, Difficulty difficulty, int primaries_used,
                               const std::vector<Puzzle>& recent, const std::atomic<bool>* cancel) {
    const auto signature = [cancel](const Puzzle& puzzle) {
        return signature_of(puzzle, {max_deal_positions, cancel});
    };
    std::vector<std::optional<LevelSignature>> recent_signatures(recent.size());
    std::ranges::transform(recent, recent_signatures.begin(), signature);
    std::optional<Deal> dealt;
    for (int tried = 0; tried < max_deals_tried; ++tried, seed += retry_seed_step) {
        dealt = deal(seed, difficulty, primaries_used, cancel);
        if (!dealt || (!is_padded(dealt->puzzle, cancel) &&
                       std::ranges::count(recent_signatures, signature(dealt->puzzle)) == 0)) {
            break;
        }
    }
    return dealt;
}

} // namespace chimp::deal
