#include "chunked_array.hpp"
#include "heuristic.hpp"
#include "node_budget.hpp"
#include "scrambled.hpp"
#include "search.hpp"
#include "stored_position.hpp"
#include "trace_moves.hpp"

#include <queue>
#include <tuple>

namespace chimp::solve {
namespace {

/// Trying this many moves takes about as long as visiting a position.
constexpr std::size_t moves_per_position = 8;

/// Estimating and keeping a position takes about as long as visiting this many.
constexpr std::size_t storing_cost = 3;

/// What makes two balls of one colour on one cell differ.
enum class Detail : std::uint8_t { rail, home };

/// What a position has that no earlier one had. The more promising come first.
enum class Novelty : std::uint8_t { ball, pair, none };

/// A best-first search of the real game that keeps a position only if it has a ball, or a pair of
/// balls, that no earlier one had. That loses most of the wins, but there are few such positions.
class NoveltySearch {
public:
    NoveltySearch(const Relaxation& game, const Heuristic& heuristic, Detail detail,
                  NodeBudget& nodes)
        : game_(game), heuristic_(heuristic), detail_(detail), nodes_(nodes),
          position_(game.board()) {}

    /// Returns the positions of a win with the start last, or none if it found no win.
    std::vector<Packed> run(const Packed& start) {
        keep(start, Novelty::ball, {});
        while (!queue_.empty() && !nodes_.is_spent()) {
            const std::uint32_t index = std::get<2>(queue_.top());
            queue_.pop();
            if (const std::optional<Packed> won = expand(index)) {
                return path_back(*won, index);
            }
        }
        return {};
    }

private:
    struct Origin {
        std::uint32_t parent = 0;
        int moves = 0; ///< Counted from the start.
    };

    struct Kept {
        StoredPosition balls;
        Origin origin;
    };

    /// The novelty, the weighted length of a win, and the index of the position.
    using QueueEntry = std::tuple<Novelty, int, std::uint32_t>;

    static constexpr unsigned hash_bits = 26;

    /// Returns the won position, if some move wins.
    std::optional<Packed> expand(std::uint32_t index) {
        const PackedBoard& board = game_.board();
        position_.read(kept_[index].balls.packed());
        std::optional<Packed> won;
        std::size_t tried = 0;
        for_each_move(position_, game_.banned(), [&](PackedMove move) {
            ++tried;
            const Packed after = position_.after(move);
            const int unfilled = position_.unfilled_rings() + int{board.fills(move.mover)} +
                                 int{board.fills(move.met)} - int{board.fills(move.rested)} -
                                 int{board.fills(move.born)};
            won = unfilled == 0 ? after : won;
            const Novelty novelty =
                std::min(mark(move.rested, after, unfilled), mark(move.born, after, unfilled));
            if (novelty != Novelty::none) {
                keep(after, novelty, {index, kept_[index].origin.moves + 1});
            }
        });
        nodes_.spend(1 + tried / moves_per_position);
        return won;
    }

    /// Marks the pairs that a ball makes with all the balls, itself included. Pairs are new again
    /// when a different number of rings is unfilled.
    Novelty mark(PackedBall moved, const Packed& balls, int unfilled) {
        Novelty novelty = Novelty::none;
        for (std::size_t i = 0; moved && i < balls.size() && balls[i]; ++i) {
            const auto [low, high] = std::minmax({key(moved), key(balls[i])});
            const std::uint64_t pair =
                (static_cast<std::uint64_t>(unfilled) << PackedBall::word_bits | high)
                    << PackedBall::word_bits |
                low;
            const std::size_t bit = scrambled(pair) >> (64 - hash_bits);
            if (!is_seen_[bit]) {
                is_seen_[bit] = true;
                novelty = std::min(novelty, balls[i] == moved ? Novelty::ball : Novelty::pair);
            }
        }
        return novelty;
    }

    std::uint32_t key(PackedBall ball) const {
        const PackedBoard& board = game_.board();
        const unsigned rails = board.cross(ball).rails[ball.digit()];
        return (detail_ == Detail::home ? ball
                                        : PackedBall(board.cell(ball), ball.colour()).at(rails))
            .word();
    }

    void keep(const Packed& balls, Novelty novelty, Origin origin) {
        nodes_.spend(storing_cost);
        if (const int estimate = heuristic_.lower_bound(balls); estimate < infinite_moves) {
            queue_.emplace(novelty, origin.moves + greedy_weight * estimate,
                           static_cast<std::uint32_t>(kept_.size()));
            kept_.push_back({StoredPosition(balls), origin});
        }
    }

    std::vector<Packed> path_back(const Packed& won, std::uint32_t index) const {
        std::vector<Packed> path{won, kept_[index].balls.packed()};
        while (index != 0) {
            index = kept_[index].origin.parent;
            path.push_back(kept_[index].balls.packed());
        }
        return path;
    }

    const Relaxation& game_;
    const Heuristic& heuristic_;
    Detail detail_;
    NodeBudget& nodes_;
    Unpacked position_;
    ChunkedArray<Kept> kept_;
    std::priority_queue<QueueEntry, std::vector<QueueEntry>, std::greater<>> queue_;
    /// A bit for each hash of a pair. A collision only makes a new pair look old.
    std::vector<bool> is_seen_ = std::vector<bool>(std::size_t{1} << hash_bits);
};

std::vector<Move> moves_along(const std::vector<Packed>& path, const SearchRequest& request,
                              const PackedBoard& board) {
    const auto is_on_path = [&](const Position& position, int left) {
        return board.pack(position) == path[static_cast<std::size_t>(left)];
    };
    return trace_moves(request.board, request.start, static_cast<int>(path.size()) - 1,
                       request.banned, is_on_path);
}

} // namespace

SearchResult run_novelty_search(const SearchRequest& request) {
    const Relaxation game(request.board, request.banned);
    const std::optional<Packed> start = game.board().pack(request.start);
    if (!start) {
        return {};
    }
    const Heuristic heuristic(game, *start);
    NodeBudget nodes(request.budget);
    std::vector<Packed> path;
    // The coarser search goes deeper for its budget, but it is likelier to run out of positions.
    for (const Detail detail : {Detail::rail, Detail::home}) {
        if (path.empty() && !nodes.is_spent()) {
            path = NoveltySearch(game, heuristic, detail, nodes).run(*start);
        }
    }
    return {.found = moves_along(path, request, game.board()), .positions = nodes.spent()};
}

} // namespace chimp::solve
