#include "chimp/deal/fresh.hpp"

#include "chimp/deal/requirement.hpp"
#include "chimp/deal/signature.hpp"
#include "chimp/solve/answer.hpp"
#include "chimp/solve/used_cells.hpp"
#include "prune.hpp"

#include <algorithm>

namespace chimp::deal {
namespace {

constexpr int max_deals_tried = 24;
constexpr int tries_for_false_trail = 8;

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

bool makes_wanted_colour(const Board& board, const Position& position, Move move) {
    const std::optional<Ball> made = outcome(board, position, move).born;
    return made && std::ranges::any_of(board.rings(), [&](Cell ring) {
               return board[ring].ring == made->colour && !is_filled(board, position, ring);
           });
}

bool is_edge_all_wall(const Board& board, Direction edge) {
    return std::ranges::all_of(board.cells(), [&](Cell cell) {
        return board.contains(next(cell, edge)) || board[cell].ground == Ground::wall;
    });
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

bool has_false_trail(const Puzzle& puzzle, const std::atomic<bool>* cancel) {
    const Board& board = puzzle.board;
    const std::optional<solve::Map> map =
        solve::map_positions(board, puzzle.start, {max_deal_positions, cancel});
    if (!map) {
        return false;
    }
    Position position = puzzle.start;
    for (const Move step : solve::shortest_answer(*map, position).moves) {
        const auto misleads = [&](Move move) {
            return makes_wanted_colour(board, position, move) &&
                   !map->remaining(apply(board, position, move));
        };
        if (std::ranges::any_of(legal_moves(board, position), misleads)) {
            return true;
        }
        position = apply(board, position, step);
    }
    return false;
}

Puzzle without_unused_cells(Puzzle puzzle, const std::atomic<bool>* cancel) {
    const std::optional<std::set<Cell>> used =
        solve::used_cells(puzzle, {max_deal_positions, cancel});
    for (const Cell cell : puzzle.board.cells()) {
        const Tile tile = puzzle.board[cell];
        if (used && !used->contains(cell) && is_open(tile) && tile.ring == Colour::none) {
            puzzle.board.set(cell, {Ground::wall});
        }
    }
    for (const Direction edge : directions) {
        while (is_edge_all_wall(puzzle.board, edge)) {
            puzzle = without_edge(puzzle, edge).value();
        }
    }
    return puzzle;
}

std::optional<Deal> fresh_deal(Seed seed, Difficulty difficulty, int primaries_used,
                               const std::vector<Puzzle>& recent, const std::atomic<bool>* cancel) {
    const auto signature = [cancel](const Puzzle& puzzle) {
        return signature_of(puzzle, {max_deal_positions, cancel});
    };
    std::vector<std::optional<LevelSignature>> recent_signatures(recent.size());
    std::ranges::transform(recent, recent_signatures.begin(), signature);
    const auto is_good = [&](const Puzzle& puzzle, int tried) {
        return (tried >= tries_for_false_trail || has_false_trail(puzzle, cancel)) &&
               !is_padded(puzzle, cancel) &&
               std::ranges::count(recent_signatures, signature(puzzle)) == 0;
    };
    for (int tried = 0;; ++tried, seed += retry_seed_step) {
        std::optional<Deal> dealt = deal(seed, difficulty, primaries_used, cancel);
        if (!dealt) {
            return std::nullopt;
        }
        dealt->puzzle = without_unused_cells(dealt->puzzle, cancel);
        if (tried + 1 == max_deals_tried || is_good(dealt->puzzle, tried)) {
            return dealt;
        }
    }
}

} // namespace chimp::deal
