#include "board/board_art.hpp"

namespace chimp::ui {
namespace {

/// Returns the fraction of its width that a ball loses by being pressed against an obstacle.
float squash_of(const Touch& touch) {
    return 0.22F * touch.pressure + 0.07F * touch.push_progress;
}

Point squash_scale(Direction way, float squash) {
    const float along = 1 - squash;
    const float across = 1 + 0.62F * squash;
    return is_horizontal(way) ? Point{along, across} : Point{across, along};
}

/// Limits a sideways pull, so that the ball gives a little at first but never more than `most`.
Point damped_pull(Point pull, float most) {
    return Point{std::tanh(1.5F * pull.x), std::tanh(1.5F * pull.y)} * most;
}

bool has_pose(const SeenPosition& seen, Ball ball) {
    return seen.pose && seen.pose->ball.cell == ball.cell;
}

Point seen_centre(const SeenPosition& seen, Ball ball) {
    if (!has_pose(seen, ball)) {
        return seen.grid.centre(ball.cell);
    }
    return seen.grid.at(seen.pose->at) + damped_pull(seen.pose->pull, 0.13F) * seen.grid.cell;
}

bool covers(const SeenPosition& seen, Ball ball, Cell cell) {
    return length(seen_centre(seen, ball) - seen.grid.centre(cell)) < 0.3F * seen.grid.cell;
}

BallEffect effect_on(const SeenPosition& seen, Ball ball) {
    const auto found = std::ranges::find(seen.effects, ball.cell, &BallEffect::cell);
    return found == seen.effects.end() ? BallEffect{} : *found;
}

SoftBall plain_ball(const SeenPosition& seen, Ball ball) {
    return {seen_centre(seen, ball), ball_radius * seen.grid.cell, ball.colour,
            effect_on(seen, ball).stretch};
}

/// Returns how much a sideways pull bends the line from a ball to its home, from -1 to 1.
Point rail_bend(const SeenPosition& seen, Ball ball) {
    return has_pose(seen, ball) ? damped_pull(seen.pose->pull, 1) : Point{};
}

Marker home_dot(const SeenPosition& seen, Ball ball) {
    const Point bend = rail_bend(seen, ball);
    return {.kind = MarkerKind::home,
            .centre = seen.grid.centre(ball.home) + bend * (0.05F * seen.grid.cell),
            .cell = seen.grid.cell,
            .colour = ball.colour,
            .swell = std::min(1.0F, length(bend))};
}

void add_rail(View& view, const SeenPosition& seen, Ball ball) {
    const float cell = seen.grid.cell;
    const Point centre = seen_centre(seen, ball);
    if (length(centre - seen.grid.centre(ball.home)) < 0.2F * cell) {
        return;
    }
    const Marker dot = home_dot(seen, ball);
    view.add(Rail{dot.centre, centre, cell, ball.colour, rail_bend(seen, ball) * (0.16F * cell)});
    if (seen.chosen != ball.cell) {
        view.add(dot);
    }
}

void add_touching_balls(View& view, const SeenPosition& seen, SoftBall mover, Ball met) {
    const Touch touch = seen.pose->touch.value();
    const Point ahead = unit(touch.way);
    const float squash = squash_of(touch);
    const float growth =
        0.65F * std::max(0.0F, (touch.pressure - 0.4F) / 0.6F) + 0.35F * touch.push_progress;
    const bool fusing = touch.contact == Contact::mix && growth > 0;
    const float pushed_back = 0.07F * touch.pressure * seen.grid.cell;

    SoftBall other = plain_ball(seen, met);
    other.centre = other.centre + ahead * pushed_back;
    other.stretch = mover.stretch;
    const float sunk = fusing ? 0.2F * growth * mover.radius : 0;
    mover.centre = mover.centre + ahead * (pushed_back + 2 * squash * mover.radius + sunk);
    mover.pulsing = other.pulsing = shared(seen.pose->ball.colour, met.colour);
    mover.pulse = other.pulse = seen.pulse * std::min(1.0F, 2 * touch.pressure);
    view.add(other);
    view.add(mover);
    if (fusing) {
        view.add(Neck{between(mover.centre, other.centre, 0.5F), mover.radius,
                      mix(seen.pose->ball.colour, met.colour), is_horizontal(touch.way), growth});
    }
}

/// Draws the colour that a filter passes, bulging out of its far side as a ball is pushed in.
void add_filter_bulge(View& view, const SeenPosition& seen, const Touch& touch) {
    const float growth = 0.5F * touch.pressure * touch.pressure + 0.5F * touch.push_progress;
    const float radius = 0.85F * growth * ball_radius;
    const Point place = unit(touch.way) * (0.44F + 0.85F * radius);
    view.add(SoftBall{seen.grid.centre(touch.target) + place * seen.grid.cell,
                      radius * seen.grid.cell, seen.board[touch.target].filter,
                      squash_scale(touch.way, 0.15F)});
}

void add_posed_ball(View& view, const SeenPosition& seen) {
    const BallPose& pose = seen.pose.value();
    SoftBall mover = plain_ball(seen, pose.ball);
    mover.lift = seen.held ? 1 : 0;
    if (!pose.touch) {
        view.add(mover);
        return;
    }
    const Touch& touch = *pose.touch;
    mover.lift *= 1 - std::min(1.0F, 3 * touch.pressure);
    mover.stretch = squash_scale(touch.way, squash_of(touch));
    if (const std::optional<Ball> met = seen.position.at(touch.target)) {
        add_touching_balls(view, seen, mover, *met);
        return;
    }
    mover.centre = mover.centre + unit(touch.way) * (squash_of(touch) * mover.radius);
    if (touch.contact == Contact::filter) {
        add_filter_bulge(view, seen, touch);
        mover.centre = mover.centre + unit(touch.way) * (0.3F * touch.push_progress * mover.radius);
        mover.radius *= 1 - 0.2F * touch.push_progress;
    }
    view.add(mover);
}

/// Where a home dot or a wrong ball hides a ring, a badge in the corner shows the ring's colour.
void add_ring_badges(View& view, const SeenPosition& seen) {
    for (const Cell ring : seen.board.rings()) {
        const Colour wanted = seen.board[ring].ring;
        const auto hides = [&](Ball ball) {
            const bool by_dot = ball.home == ring && !seen.position.at(ring);
            return covers(seen, ball, ring) ? ball.colour != wanted : by_dot;
        };
        if (std::ranges::any_of(seen.position, hides)) {
            const Point corner = Point{badge_offset, badge_offset} * seen.grid.cell;
            view.add(Marker{MarkerKind::ring_badge, seen.grid.centre(ring) + corner, seen.grid.cell,
                            wanted});
        }
    }
}

bool is_seen_in_ring(const SeenPosition& seen, Ball ball) {
    return is_filled(seen.board, seen.position, ball.cell) && covers(seen, ball, ball.cell);
}

void add_ticks(View& view, const SeenPosition& seen) {
    for (const Ball ball : seen.position) {
        if (is_seen_in_ring(seen, ball)) {
            view.add(Marker{.kind = MarkerKind::tick,
                            .centre = seen.grid.centre(ball.cell) +
                                      Point{badge_offset, -badge_offset} * seen.grid.cell,
                            .cell = seen.grid.cell,
                            .colour = ball.colour,
                            .swell = effect_on(seen, ball).glow});
        }
    }
}

} // namespace

Size tray_in_cells(const Board& board) {
    return {static_cast<float>(board.width()) + 2 * tray_rim,
            static_cast<float>(board.height()) + 2 * tray_rim};
}

Size tray_size(const Board& board, Size room, float largest_cell) {
    const Size cells = tray_in_cells(board);
    const float cell = std::max(
        1.0F,
        std::floor(std::min({room.width / cells.width, room.height / cells.height, largest_cell})));
    return {cells.width * cell, cells.height * cell};
}

Grid grid_in(const Board& board, Rect box) {
    const Size cells = tray_in_cells(board);
    // Whole pixels give all tiles equal edges. The 0.01 absorbs rounding error from tray_size().
    const float cell = std::max(
        1.0F, std::floor(std::min(box.width / cells.width, box.height / cells.height) + 0.01F));
    return {{std::round(box.centre().x - cell * static_cast<float>(board.width()) / 2),
             std::round(box.centre().y - cell * static_cast<float>(board.height()) / 2)},
            cell};
}

Cell cell_at(Grid grid, Point point) {
    const auto index = [](float place) {
        return static_cast<int>(std::floor(std::clamp(place + 0.5F, -1.0F, float{max_side})));
    };
    const Point place = grid.place(point);
    return {index(place.x), index(place.y)};
}

void add_ground(View& view, const SeenPosition& seen) {
    view.add(Tray{seen.board, seen.grid, seen.is_shaped});
    for (const Ball ball : seen.position) {
        if (is_seen_in_ring(seen, ball)) {
            view.add(Marker{.kind = MarkerKind::filled_ring,
                            .centre = seen.grid.centre(ball.cell),
                            .cell = seen.grid.cell,
                            .colour = ball.colour,
                            .swell = effect_on(seen, ball).glow});
        }
    }
    for (const Ball ball : seen.position) {
        add_rail(view, seen, ball);
    }
}

void add_home(View& view, const SeenPosition& seen, Ball ball, bool hovered) {
    const float cell = seen.grid.cell;
    float nearest = cell;
    for (const Ball any : seen.position) {
        nearest = std::min(nearest, length(seen_centre(seen, any) - seen.grid.centre(ball.home)));
    }
    // The dot glides to the cell's corner as a ball covers it, so that it stays visible.
    const float covered = std::clamp((0.65F - nearest / cell) / 0.5F, 0.0F, 1.0F);
    Marker dot = home_dot(seen, ball);
    // The bottom of a ring's cell is left free for the ring's badge.
    const float down = seen.board[ball.home].ring == Colour::none ? badge_offset : -badge_offset;
    dot.centre = dot.centre + Point{-badge_offset, down} * (covered * cell);
    dot.swell = hovered ? 1 : dot.swell;
    view.add(dot);
}

void add_balls(View& view, const SeenPosition& seen) {
    for (const Ball ball : seen.position) {
        const bool met = seen.pose && seen.pose->touch && seen.pose->touch->target == ball.cell;
        if (!met && !has_pose(seen, ball)) {
            view.add(plain_ball(seen, ball));
        }
    }
    if (seen.pose) {
        add_posed_ball(view, seen);
    }
    add_ring_badges(view, seen);
    add_ticks(view, seen);
}

void add_position(View& view, const SeenPosition& seen) {
    add_ground(view, seen);
    add_balls(view, seen);
}

} // namespace chimp::ui
