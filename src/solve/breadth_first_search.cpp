#include "breadth_first_search.hpp"

#include "ban.hpp"

#include <algorithm>

namespace chimp::solve {
namespace {

/// Returns how many Ids may be reserved for whole families. Many members of a family may be
/// unreachable, so this caps the wasted memory, at two Ids per position for a large budget.
constexpr std::size_t room_for_families(std::size_t positions) {
    constexpr std::size_t max_spare_ids = std::size_t{1} << 23U;
    return std::max(2 * positions, std::min(32 * positions, max_spare_ids));
}

// The Ids must fit in id_bits, even when a search overshoots its budget before it stops.
static_assert(room_for_families(max_positions) + 2 * max_positions < std::size_t{1} << id_bits);

} // namespace

BreadthFirstSearch::BreadthFirstSearch(const Board& board, const Position& start,
                                       BfsOptions options)
    : options_(options), limit_(std::min(options.budget.positions, max_positions)),
      graph_{Numbering(board, options.room.value_or(room_for_families(limit_)))},
      position_(graph_.numbering.board()) {
    graph_.banned = options.banned;
    if (const std::optional<Packed> balls = graph_.numbering.board().pack(start)) {
        graph_.frontier.enqueue(number(*balls));
    }
}

const Unpacked& BreadthFirstSearch::visit(std::size_t i) {
    position_.read(graph_.numbering, graph_.frontier[i]);
    return position_;
}

void BreadthFirstSearch::expand() {
    for_each_bit(unexpanded_lines(), [this](LineIndex index) {
        const BallLine line = position_.line(index);
        graph_.frontier.enqueue_line(position_, line,
                                     allowed_rolls(options_.banned, position_, line),
                                     [this](const Packed& balls) { return number(balls); });
        position_.for_each_push(line, [&](PackedMove push) {
            if (allows(options_.banned, push)) {
                const Id to = number(position_.after(push));
                graph_.frontier.enqueue(to);
                if (options_.keeps_edges) {
                    graph_.edges.push_back({position_.id(), index, to});
                }
            }
        });
    });
}

bool BreadthFirstSearch::can_win() const {
    // No move can fill more than two rings, which is what a split can do.
    if (position_.unfilled_rings() > 2) {
        return false;
    }
    bool found_one = false;
    for_each_bit(unexpanded_lines(), [&](LineIndex index) {
        const BallLine line = position_.line(index);
        const unsigned rings = position_.board().rings().through(line.origin, line.axis);
        if (rings == 0) {
            return;
        }
        for_each_bit(allowed_rolls(options_.banned, position_, line) & rings, [&](unsigned place) {
            found_one |= wins({.mover = line.ball, .rested = position_.moved(line, place)});
        });
        position_.for_each_push(line, [&](PackedMove push) {
            found_one |= allows(options_.banned, push) && wins(push);
        });
    });
    return found_one;
}

std::uint32_t BreadthFirstSearch::unexpanded_lines() const {
    return allowed_lines(options_.banned, position_) &
           ~graph_.frontier.expanded_lines(position_.id());
}

bool BreadthFirstSearch::wins(PackedMove change) const {
    const auto fills = [this](PackedBall ball) { return position_.board().fills(ball) ? 1 : 0; };
    return fills(change.rested) + fills(change.born) ==
           position_.unfilled_rings() + fills(change.mover) + fills(change.met);
}

Id BreadthFirstSearch::number(const Packed& balls) {
    const Id id = graph_.numbering.number(balls);
    graph_.frontier.resize_marks(graph_.numbering);
    return id;
}

} // namespace chimp::solve
