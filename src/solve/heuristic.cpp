#include "heuristic.hpp"

#include "assignment.hpp"

#include <utility>

namespace chimp::solve {
namespace {

int units_of(std::uint8_t cost) {
    return cost == unreachable_cost ? infinite_moves * units_per_move : cost;
}

/// Mixes all the balls' colours. No ball can ever have a larger value, so this sizes the tables.
Colour mix_of_all(const Packed& balls) {
    Colour sum = Colour::none;
    for (const PackedBall ball : balls) {
        sum = mix(sum, ball.colour());
    }
    return sum;
}

} // namespace

Heuristic::Heuristic(const Relaxation& game, const Packed& start)
    : game_(game), entries_(packed_cell_count * bits(mix_of_all(start))) {
    move_costs_.fill(all_unreachable);
    std::size_t demands = 0;
    for (std::size_t p = 0; p < primaries.size(); ++p) {
        for (const PackedCell ring : game.rings()) {
            if (holds(game.board().ring(ring), primaries[p])) {
                add_demand(demands++, ring, primaries[p]);
            }
        }
        first_demand_[p + 1] = demands;
    }
    const PossibleBalls possible(game, start);
    for (bool is_lowered = true; std::exchange(is_lowered, false);) {
        std::for_each(possible.all().rbegin(), possible.all().rend(),
                      [&](PackedBall ball) { is_lowered |= update_entries(ball, possible); });
    }
}

std::size_t Heuristic::index(PackedCell cell, Colour colour) {
    return (bits(colour) - 1) * packed_cell_count + cell;
}

DemandCosts Heuristic::costs(PackedBall ball) const {
    const Cross& cross = game_.board().cross(ball);
    const unsigned open_axes = cross.rails[ball.digit()];
    return elementwise_min(entries_[index(cross.cells[ball.digit()], ball.colour())].staying,
                           entries_[index(ball.home(), ball.colour())].moving[open_axes - 1]);
}

void Heuristic::add_demand(std::size_t demand, PackedCell ring, Colour primary) {
    assert(demand < max_primaries);
    entries_[index(ring, game_.board().ring(ring))].staying[demand] = 0;
    for (const Colour colour : colours) {
        if (holds(colour, primary)) {
            move_costs_[bits(colour)][demand] =
                static_cast<std::uint8_t>(units_per_move / primary_count(colour));
        }
    }
}

/// Returns, for the ball's row and for its column, the cost that remains after the best move.
std::array<DemandCosts, 2> Heuristic::costs_after_move(PackedBall ball) const {
    std::array best{all_unreachable, all_unreachable};
    const Cross& cross = game_.board().cross(ball);
    for (unsigned digit = 0; digit < cross.size; ++digit) {
        const DemandCosts staying = entries_[index(cross.cells[digit], ball.colour())].staying;
        for_each_bit(cross.rails[digit],
                     [&](Axis axis) { best[axis] = elementwise_min(best[axis], staying); });
    }
    for (const ReachableFilter filter : game_.filters(ball.home())) {
        if (const std::optional<PackedMove> push = game_.filtered(ball, filter)) {
            const DemandCosts rested = push->rested ? costs(push->rested) : all_unreachable;
            best[filter.axis] =
                elementwise_min(best[filter.axis], elementwise_min(costs(push->born), rested));
        }
    }
    return best;
}

/// Recomputes a ball's table entries from the others, and returns true if any became lower.
bool Heuristic::update_entries(PackedBall ball, const PossibleBalls& possible) {
    const Colour colour = ball.colour();
    const DemandCosts move = move_costs_[bits(colour)];
    const auto [by_row, by_column] = costs_after_move(ball);
    const DemandCosts from_home = saturating_add(elementwise_min(by_row, by_column), move);
    const std::array moving{saturating_add(elementwise_min(by_row, from_home), move),
                            saturating_add(elementwise_min(by_column, from_home), move), from_home};
    bool is_lowered = std::exchange(entries_[index(ball.home(), colour)].moving, moving) != moving;
    // A ball that is already on the cell of a mix pays nothing more to take part in that mix.
    possible.for_each_parent(ball, [&](Colour parent) {
        DemandCosts& staying = entries_[index(ball.home(), parent)].staying;
        const DemandCosts lowered =
            elementwise_min(staying, masked_by(costs(ball), move_costs_[bits(parent)]));
        is_lowered |= std::exchange(staying, lowered) != lowered;
    });
    return is_lowered;
}

int Heuristic::lower_bound(const Packed& balls, int cutoff) const {
    CostsByBall all; // NOLINT(cppcoreguidelines-pro-type-member-init): set for every ball, below.
    DemandCosts best = all_unreachable;
    for (std::size_t i = 0; i < balls.size() && balls[i]; ++i) {
        all[i] = costs(balls[i]);
        best = elementwise_min(best, all[i]);
    }
    int units = 0;
    for (std::size_t demand = 0; demand < first_demand_.back(); ++demand) {
        units += units_of(best[demand]);
    }
    for (std::size_t p = 0; p < primaries.size() && units <= cutoff * units_per_move; ++p) {
        units += assignment_penalty(p, balls, all, best);
    }
    return std::min((units + units_per_move - 1) / units_per_move, infinite_moves);
}

/// Returns the extra cost that arises because rings that need one primary cannot share a ball.
int Heuristic::assignment_penalty(std::size_t primary, const Packed& balls, const CostsByBall& all,
                                  const DemandCosts& best) const {
    const std::size_t first = first_demand_[primary];
    const std::size_t demands = first_demand_[primary + 1] - first;
    if (demands < 2) {
        return 0;
    }
    Assignment assignment(demands);
    for (std::size_t i = 0; i < balls.size() && balls[i]; ++i) {
        if (holds(balls[i].colour(), primaries[primary])) {
            assignment.add_ball(
                [&](std::size_t d) { return units_of(all[i][first + d]) - best[first + d]; });
        }
    }
    return assignment.cheapest();
}

} // namespace chimp::solve
