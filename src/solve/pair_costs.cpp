#include "pair_costs.hpp"

#include "pair_matrix.hpp"

#include <functional>
#include <utility>

namespace chimp::solve {
namespace {

/// Each of these takes about as long as visiting one position.
constexpr std::size_t pairs_per_position = 32;
constexpr std::size_t words_per_position = 1024;

/// The tables for this many balls take about 350 MiB, so no budget is allowed more.
constexpr std::size_t max_balls = 20'000;

/// Lists the empty ball, and then every ball that can exist, in the order of their cells.
std::vector<PatternBall> balls_of(const Pattern& start, const std::vector<BallEdge>& edges) {
    std::vector<PatternBall> balls(1);
    for (const BallEdge& edge : edges) {
        if (edge.made != balls.back()) {
            balls.push_back(edge.made);
        }
    }
    for (const PatternBall ball : start.balls()) {
        ball.for_each_generalisation([&](PatternBall vaguer) { balls.push_back(vaguer); });
    }
    std::sort(balls.begin(), balls.end());
    balls.erase(std::unique(balls.begin(), balls.end()), balls.end());
    return balls;
}

} // namespace

/// Finds the pairs breadth first: those that one move can give, then those that two can, and so on.
/// A move pairs its ball with each ball that is paired with all that it needs, and is not in its
/// way.
class PairCosts::Builder {
public:
    Builder(PairCosts& table, std::span<const PatternBall> balls, NodeBudget& nodes)
        : table_(table), nodes_(nodes), paired_(balls), gained_(paired_),
          bystanders_(paired_.width()), changed_at_(balls.size(), -1) {}

    void run(const Pattern& start, const std::vector<BallEdge>& edges) {
        pair_start(start);
        while (commit_gains()) {
            ++moves_;
            for (const BallEdge& edge : edges) {
                follow(edge);
            }
        }
    }

private:
    std::size_t number(PatternBall ball) const { return table_.numbers_[ball]; }
    std::uint8_t& cost(std::size_t a, std::size_t b) { return table_.costs_[pair_index(a, b)]; }

    void record(std::size_t a, std::size_t b) {
        cost(a, b) = static_cast<std::uint8_t>(std::min(moves_, impossible - 1));
        changed_at_[a] = changed_at_[b] = moves_;
    }

    void reach(std::size_t ball) {
        if (cost(ball, ball) == impossible) {
            record(ball, ball);
        }
    }

    void pair_with(std::size_t ball, PatternBall other) {
        other.for_each_generalisation([&](PatternBall vaguer) {
            if (number(vaguer) != 0) {
                gained_.add(ball, number(vaguer));
            }
        });
    }

    void pair_start(const Pattern& start) {
        for (const PatternBall ball : start.balls()) {
            const Pattern others = start.without(ball);
            ball.for_each_generalisation([&](PatternBall vaguer) {
                reach(number(vaguer));
                for (const PatternBall other : others.balls()) {
                    pair_with(number(vaguer), other);
                }
            });
        }
    }

    void follow(const BallEdge& edge) {
        const UndoneMove& move = edge.move;
        const std::size_t mover = number(move.mover);
        const std::size_t helper = move.helper() ? number(move.helper()) : mover;
        const bool has_news = std::max(changed_at_[mover], changed_at_[helper]) >= moves_ - 1;
        if (!has_news || cost(mover, helper) >= std::min(moves_, impossible) || !spend_rows(2)) {
            return;
        }
        const std::size_t made = number(edge.made);
        reach(made);
        find_bystanders(edge, paired_.row(mover), paired_.row(helper));
        const PairMatrix::Row gains = gained_.row(made);
        std::transform(gains.begin(), gains.end(), bystanders_.begin(), gains.begin(),
                       std::bit_or());
        if (move.born) {
            pair_with(made, move.born);
        }
    }

    /// Finds the balls that can stand still during the move. Any of them can be its stopper.
    void find_bystanders(const BallEdge& edge, PairMatrix::Row with_mover,
                         PairMatrix::Row with_helper) {
        const UndoneMove& move = edge.move;
        std::transform(with_mover.begin(), with_mover.end(), with_helper.begin(),
                       bystanders_.begin(), std::bit_and());
        const PackedCell last = (move.born ? move.born : edge.made).cell();
        for (PackedCell cell = last; cell != move.mover.cell(); cell -= move.forward) {
            std::ranges::fill(paired_.part_on(cell, bystanders_), 0);
        }
        if (move.stopper) {
            std::ranges::copy(paired_.part_on(move.stopper.cell(), with_mover),
                              paired_.part_on(move.stopper.cell(), bystanders_).begin());
        }
    }

    /// Records the pairs that take this many moves, and returns false if there is no more to do. A
    /// pair is left to the row of its later ball, which writes the costs in the order of memory.
    bool commit_gains() {
        for (std::size_t ball = 1; ball < changed_at_.size() && spend_rows(2); ++ball) {
            gained_.for_each_new_partner(ball, paired_, [&](std::size_t other) {
                if (other > ball) {
                    gained_.add(other, ball);
                    return;
                }
                record(ball, other);
                paired_.add(ball, other);
                paired_.add(other, ball);
            });
        }
        return !nodes_.is_spent() && std::ranges::max(changed_at_) == moves_;
    }

    bool spend_rows(std::size_t rows) {
        words_ += rows * paired_.width();
        return nodes_.spend(std::exchange(words_, words_ % words_per_position) /
                            words_per_position);
    }

    PairCosts& table_;
    NodeBudget& nodes_;
    std::size_t words_ = 0; ///< The work that is not yet paid for.
    int moves_ = 0;
    PairMatrix paired_; ///< The pairs that take fewer than `moves_`.
    PairMatrix gained_; ///< The pairs that a move has given, each in one of its two rows at least.
    std::vector<PairMatrix::Word> bystanders_;
    std::vector<int> changed_at_; ///< For each ball, the cost of its latest pair.
};

PairCosts::PairCosts(const PackedBoard& board, const Pattern& start, const Pattern& goal,
                     NodeBudget& nodes)
    : numbers_(board, start.palette()) {
    const std::vector<BallEdge> edges = useful_edges(board, start, goal, nodes);
    const std::vector<PatternBall> balls = balls_of(start, edges);
    const std::size_t pairs = pair_index(balls.size(), 0);
    if (balls.size() > max_balls) {
        nodes.give_up();
    }
    if (nodes.spend(pairs / pairs_per_position)) {
        for (std::uint32_t number = 1; number < balls.size(); ++number) {
            numbers_[balls[number]] = number;
        }
        costs_.assign(pairs, impossible);
        Builder(*this, balls, nodes).run(start, edges);
    }
}

} // namespace chimp::solve
