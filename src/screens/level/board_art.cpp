#include "level/board_art.hpp"

namespace chimp::screens {
namespace {

/// How much of its width a ball loses under this touch.
float squash_of(const play::Touch& touch) {
    return 0.22F * touch.pressure + 0.07F * touch.through;
}

Point squashed(Direction way, float squash) {
    const float along = 1 - squash;
    const float across = 1 + 0.62F * squash;
    return is_horizontal(way) ? Point{along, across} : Point{across, along};
}

/// How far a pull gets, in cells: it yields at first and then holds.
Point yielded(play::Spot pull, float most) {
    return Point{std::tanh(1.5F * pull.x), std::tanh(1.5F * pull.y)} * most;
}

bool is_posed(const Scene& scene, Ball ball) {
    return scene.pose && scene.pose->ball.cell == ball.cell;
}

Point centre_of(const Scene& scene, Ball ball) {
    if (!is_posed(scene, ball)) {
        return scene.grid.centre(ball.cell);
    }
    return point_at(scene.grid, scene.pose->at) +
           yielded(scene.pose->pull, 0.13F) * scene.grid.cell;
}

bool covers(const Scene& scene, Ball ball, Cell cell) {
    return length(centre_of(scene, ball) - scene.grid.centre(cell)) < 0.3F * scene.grid.cell;
}

Quiver quiver_of(const Scene& scene, Ball ball) {
    const auto found = std::ranges::find(scene.quivers, ball.cell, &Quiver::cell);
    return found == scene.quivers.end() ? Quiver{} : *found;
}

SoftBall plain_ball(const Scene& scene, Ball ball) {
    return {centre_of(scene, ball), ball_radius * scene.grid.cell, ball.colour,
            quiver_of(scene, ball).stretch};
}

void add_rail(View& view, const Scene& scene, Ball ball) {
    const float cell = scene.grid.cell;
    const Point home = scene.grid.centre(ball.home);
    const Point centre = centre_of(scene, ball);
    if (length(centre - home) < 0.2F * cell) {
        return;
    }
    const Point flex = is_posed(scene, ball) ? yielded(scene.pose->pull, 1) : Point{};
    const Point dot = home + flex * (0.05F * cell);
    view.add(Rail{dot, centre, cell, ball.colour, flex * (0.16F * cell)});
    view.add(Marker{.sign = Sign::home,
                    .centre = dot,
                    .cell = cell,
                    .colour = ball.colour,
                    .swell = std::min(1.0F, length(flex))});
}

void add_meeting(View& view, const Scene& scene, SoftBall mover, Ball met) {
    const play::Touch touch = scene.pose->touch.value();
    const Point ahead = unit(touch.way);
    const float squash = squash_of(touch);
    const float growth =
        0.65F * std::max(0.0F, (touch.pressure - 0.4F) / 0.6F) + 0.35F * touch.through;
    const bool fusing = touch.contact == Contact::mix && growth > 0;
    const float given = 0.07F * touch.pressure * scene.grid.cell;

    SoftBall other = plain_ball(scene, met);
    other.centre = other.centre + ahead * given;
    other.stretch = mover.stretch;
    const float sunk = fusing ? 0.2F * growth * mover.radius : 0;
    mover.centre = mover.centre + ahead * (given + 2 * squash * mover.radius + sunk);
    mover.pulsing = other.pulsing = shared(scene.pose->ball.colour, met.colour);
    mover.pulse = other.pulse = scene.pulse * std::min(1.0F, 2 * touch.pressure);
    view.add(other);
    view.add(mover);
    if (fusing) {
        view.add(Neck{between(mover.centre, other.centre, 0.5F), mover.radius,
                      mix(scene.pose->ball.colour, met.colour), is_horizontal(touch.way), growth});
    }
}

/// The filter's primary, swelling out of its far side.
void add_seepage(View& view, const Scene& scene, const play::Touch& touch) {
    const float growth = 0.5F * touch.pressure * touch.pressure + 0.5F * touch.through;
    const float radius = 0.85F * growth * ball_radius;
    const Point place = unit(touch.way) * (0.44F + 0.85F * radius);
    view.add(SoftBall{scene.grid.centre(touch.target) + place * scene.grid.cell,
                      radius * scene.grid.cell, scene.board[touch.target].filter,
                      squashed(touch.way, 0.15F)});
}

void add_posed_ball(View& view, const Scene& scene) {
    const play::Pose& pose = scene.pose.value();
    SoftBall mover = plain_ball(scene, pose.ball);
    mover.lift = scene.held ? 1 : 0;
    if (!pose.touch) {
        view.add(mover);
        return;
    }
    const play::Touch& touch = *pose.touch;
    mover.lift *= 1 - std::min(1.0F, 3 * touch.pressure);
    mover.stretch = squashed(touch.way, squash_of(touch));
    if (const std::optional<Ball> met = scene.position.at(touch.target)) {
        add_meeting(view, scene, mover, *met);
        return;
    }
    mover.centre = mover.centre + unit(touch.way) * (squash_of(touch) * mover.radius);
    if (touch.contact == Contact::filter) {
        add_seepage(view, scene, touch);
        mover.centre = mover.centre + unit(touch.way) * (0.3F * touch.through * mover.radius);
        mover.radius *= 1 - 0.2F * touch.through;
    }
    view.add(mover);
}

/// A ring stays readable under a home dot or a wrong ball by a badge at its corner.
void add_ring_badges(View& view, const Scene& scene) {
    for (const Cell ring : scene.board.rings()) {
        const Colour wanted = scene.board[ring].ring;
        const auto hides = [&](Ball ball) {
            const bool by_dot = ball.home == ring && !scene.position.at(ring);
            return covers(scene, ball, ring) ? ball.colour != wanted : by_dot;
        };
        if (std::ranges::any_of(scene.position, hides)) {
            const Point corner = Point{0.31F, 0.31F} * scene.grid.cell;
            view.add(Marker{Sign::ring_badge, scene.grid.centre(ring) + corner, scene.grid.cell,
                            wanted});
        }
    }
}

Size size_in_cells(const Board& board) {
    return {static_cast<float>(board.width()) + 2 * tray_rim,
            static_cast<float>(board.height()) + 2 * tray_rim};
}

} // namespace

Size tray_size(const Board& board, Size room, float largest_cell) {
    const Size cells = size_in_cells(board);
    const float cell = std::max(
        1.0F,
        std::floor(std::min({room.width / cells.width, room.height / cells.height, largest_cell})));
    return {cells.width * cell, cells.height * cell};
}

Grid grid_in(const Board& board, Rect box) {
    const Size cells = size_in_cells(board);
    // Whole numbers keep the tiles' edges alike; the hundredth forgives tray_size() its rounding.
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

void add_ground(View& view, const Scene& scene) {
    view.add(Tray{scene.board, scene.grid});
    for (const Ball ball : scene.position) {
        if (is_filled(scene.board, scene.position, ball.cell) && covers(scene, ball, ball.cell)) {
            view.add(Marker{.sign = Sign::filled_ring,
                            .centre = scene.grid.centre(ball.cell),
                            .cell = scene.grid.cell,
                            .colour = ball.colour,
                            .swell = quiver_of(scene, ball).glow});
        }
    }
    for (const Ball ball : scene.position) {
        add_rail(view, scene, ball);
    }
}

void add_balls(View& view, const Scene& scene) {
    for (const Ball ball : scene.position) {
        const bool met = scene.pose && scene.pose->touch && scene.pose->touch->target == ball.cell;
        if (!met && !is_posed(scene, ball)) {
            view.add(plain_ball(scene, ball));
        }
    }
    if (scene.pose) {
        add_posed_ball(view, scene);
    }
    add_ring_badges(view, scene);
}

} // namespace chimp::screens
