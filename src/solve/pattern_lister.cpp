#include "pattern_lister.hpp"

#include <utility>

namespace chimp::solve {
namespace {

/// Undoing this many moves takes about as long as visiting a position.
constexpr std::size_t undone_moves_per_position = 6;

Pattern rings_filled(const PackedBoard& board) {
    Pattern goal;
    for (PackedCell cell = 0; cell < packed_cell_count; ++cell) {
        if (board.ring(cell) != Colour::none) {
            goal.add({cell, board.ring(cell)});
        }
    }
    return goal;
}

/// Counts how often the balls hold one of these primaries.
int count_primaries(const Pattern& pattern, Colour among) {
    int count = 0;
    for (const PatternBall ball : pattern.balls()) {
        count += primary_count(shared(ball.colour(), among));
    }
    return count;
}

} // namespace

PatternLister::PatternLister(const PackedBoard& board, const Packed& start, NodeBudget& nodes)
    : board_(board), nodes_(nodes), start_(board, start), goal_(rings_filled(board)),
      costs_(board, start_, goal_, nodes) {}

void PatternLister::list_patterns(int length) {
    table_ = {};
    is_complete_ = true;
    next_layer_ = {table_.add(goal_, 0)};
    for (int moves = 0; !next_layer_.empty(); ++moves) {
        for (const PatternTable::Index index : std::exchange(next_layer_, {})) {
            if (!nodes_.spend()) {
                return;
            }
            expand(index, moves, length);
        }
    }
}

bool PatternLister::wins_within(const Packed& balls, int moves) {
    return nodes_.spend() && table_.covers(Pattern(board_, balls), moves);
}

void PatternLister::expand(PatternTable::Index index, int moves, int length) {
    const Pattern pattern = table_.at(index);
    // A pattern that says less may have come later in the same layer.
    if (table_.covers(pattern, moves, index)) {
        return;
    }
    std::size_t undone = 0;
    for_each_undone_move(board_, start_.palette(), pattern,
                         [&](const UndoneMove& move, const Pattern& unmoved) {
                             ++undone;
                             consider(move, unmoved, moves + 1, length);
                         });
    nodes_.spend(undone / undone_moves_per_position);
}

/// Lists the pattern from before the move, which wins in `moves`, if the start can reach it in
/// time.
void PatternLister::consider(const UndoneMove& move, const Pattern& unmoved, int moves,
                             int length) {
    // A pattern that takes too long is of interest only until one has shown that there are some.
    const int limit = is_complete_ ? PairCosts::impossible - 1 : length - moves;
    if (costs_.cost(move.mover, unmoved.balls()) > limit) {
        return;
    }
    Pattern before = unmoved.with(move.mover);
    if (move.helper()) {
        before.add(move.helper());
    }
    const int cost = costs_.cost(before);
    if (cost > limit || !has_enough_primaries(before) || !nodes_.spend(look_up_cost) ||
        table_.covers(before, moves)) {
        return;
    }
    if (moves + cost > length) {
        is_complete_ = false;
    } else {
        next_layer_.push_back(table_.add(before, moves));
    }
}

/// No move makes a primary, and a ball of any colour holds at least one.
bool PatternLister::has_enough_primaries(const Pattern& pattern) const {
    const auto spare = [&](Colour among) {
        return count_primaries(start_, among) - count_primaries(pattern, among);
    };
    const auto is_of_any_colour = [](PatternBall ball) {
        return ball.colour() == PatternBall::any_colour;
    };
    return std::ranges::all_of(primaries, [&](Colour primary) { return spare(primary) >= 0; }) &&
           spare(colours.back()) >= std::ranges::count_if(pattern.balls(), is_of_any_colour);
}

} // namespace chimp::solve
