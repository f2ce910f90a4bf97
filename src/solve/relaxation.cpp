#include "relaxation.hpp"

#include "assignment.hpp"

namespace chimp::solve {
namespace {

std::vector<ReachableFilter> filters_from(const Board& board, const Cross& cross, Cell home) {
    std::vector<ReachableFilter> found;
    for (const Direction way : directions) {
        Cell end = home;
        while (is_open(board[next(end, way)])) {
            end = next(end, way);
        }
        const Tile target = board[next(end, way)];
        const Cell beyond = next(end, way, 2);
        if (target.ground == Ground::filter && is_open(board[beyond])) {
            found.push_back({.axis = is_horizontal(way) ? 0U : 1U,
                             .before = cross.digit_of(packed_cell(end)).value(),
                             .born = {packed_cell(beyond), target.filter}});
        }
    }
    return found;
}

/// Unlike after_move(), this removes balls by index, since relaxed balls can be exactly alike.
Packed after_push(const Packed& balls, unsigned removed, PackedBall rested, PackedBall born) {
    Packed after{};
    std::size_t count = 0;
    for (std::size_t i = 0; i < balls.size() && balls[i]; ++i) {
        after[count] = balls[i];
        count += ~removed >> i & 1U;
    }
    if (rested) {
        insert(after, count++, rested);
    }
    insert(after, count, born);
    return after;
}

PackedBall remainder(PackedBall ball, ReachableFilter filter) {
    const Colour rest = without(ball.colour(), filter.born.colour());
    return rest == Colour::none ? PackedBall() : PackedBall(ball.home(), rest).at(filter.before);
}

PackedCell corner(PackedCell in_row, PackedCell in_column) {
    return in_row - along(in_row, 0) + along(in_column, 0);
}

} // namespace

Relaxation::Relaxation(const Board& board, std::optional<Idea> banned)
    : board_(board), banned_(banned) {
    for (const Cell cell : board.cells()) {
        const PackedCell packed = packed_cell(cell);
        if (is_open(board[cell])) {
            filters_[packed] = filters_from(board, board_.cross(packed), cell);
        }
        if (board[cell].ring != Colour::none) {
            rings_.push_back(packed);
        }
    }
}

std::optional<PackedMove> Relaxation::filtered(PackedBall ball, ReachableFilter filter) const {
    const PackedMove push{.mover = ball, .rested = remainder(ball, filter), .born = filter.born};
    const bool passes = holds(ball.colour(), filter.born.colour()) && allows(banned_, push);
    return passes ? std::optional(push) : std::nullopt;
}

std::vector<RelaxedPush> Relaxation::pushes(const Packed& balls) const {
    constexpr std::size_t typical_count = 64;
    std::vector<RelaxedPush> found;
    found.reserve(typical_count);
    const auto count = static_cast<std::uint8_t>(count_of(balls));
    for (std::uint8_t mover = 0; mover < count; ++mover) {
        std::uint8_t filter_index = 0;
        for (const ReachableFilter filter : filters(balls[mover].home())) {
            if (filtered(balls[mover], filter)) {
                found.push_back({.mover = mover, .other = filter_index, .born = filter.born});
            }
            ++filter_index;
        }
        for (std::uint8_t other = 0; other < mover; ++other) {
            if (can_mix(balls[mover].colour(), balls[other].colour())) {
                add_mixes(found, balls, mover, other);
            }
        }
    }
    return found;
}

void Relaxation::add_mixes(std::vector<RelaxedPush>& pushes, const Packed& balls,
                           std::uint8_t mover, std::uint8_t other) const {
    const PackedBall a = balls[mover];
    const PackedBall b = balls[other];
    const auto add_on = [&](PackedCell cell) {
        const std::optional<unsigned> a_there = board_.cross(a).digit_of(cell);
        const std::optional<unsigned> b_there = board_.cross(b).digit_of(cell);
        const PackedBall born(cell, mix(a.colour(), b.colour()));
        if (a_there && b_there &&
            (allows(banned_, {.mover = a, .met = b.at(*b_there), .born = born}) ||
             allows(banned_, {.mover = b, .met = a.at(*a_there), .born = born}))) {
            pushes.push_back({.mover = mover, .other = other, .mixes = true, .born = born});
        }
    };
    if (const Cross& cross = board_.cross(a); cross.digit_of(b.home())) {
        std::for_each_n(cross.cells.begin(), cross.size, add_on);
    } else {
        add_on(corner(a.home(), b.home()));
        add_on(corner(b.home(), a.home()));
    }
}

RelaxedStep Relaxation::step(const Packed& balls, RelaxedPush push) const {
    const PackedBall mover = balls[push.mover];
    if (push.mixes) {
        // Both balls roll to the cell, and the last of those rolls is itself the push.
        const PackedCell cell = push.born.home();
        return {after_push(balls, 1U << push.mover | 1U << push.other, {}, push.born),
                std::max(rolls(mover, cell) + rolls(balls[push.other], cell), 1)};
    }
    const ReachableFilter filter = filters(mover.home())[push.other];
    const bool is_on_the_line = (board_.cross(mover).rails[mover.digit()] >> filter.axis & 1U) != 0;
    return {after_push(balls, 1U << push.mover, remainder(mover, filter), push.born),
            is_on_the_line ? 1 : 2};
}

int Relaxation::rolls_to_win(const Packed& balls) const {
    const auto cost = [&](PackedBall ball, PackedCell ring) {
        return board_.wants(ring, ball.colour()) ? rolls(ball, ring) : infinite_moves;
    };
    const std::span present(balls.data(), count_of(balls));
    const auto is_in_reach = [&](PackedCell ring) {
        return std::ranges::any_of(
            present, [&](PackedBall ball) { return cost(ball, ring) < infinite_moves; });
    };
    if (rings_.size() > present.size() || !std::ranges::all_of(rings_, is_in_reach)) {
        return infinite_moves;
    }
    Assignment assignment(rings_.size());
    for (const PackedBall ball : present) {
        assignment.add_ball([&](std::size_t ring) { return cost(ball, rings_[ring]); });
    }
    return std::min(assignment.cheapest(), infinite_moves);
}

} // namespace chimp::solve
