#include "board/move_animation.hpp"

#include "kit/easing.hpp"

namespace chimp::ui {
namespace {

constexpr Seconds shake_time = 0.6;
constexpr Seconds droplet_time = 0.45;
constexpr Seconds pressing_time = 0.2;
constexpr Seconds turning_time = 0.18; ///< This extra time lets the eye follow a turn.

/// Returns the ball's home if it has to turn there, or `from` if its path is straight.
Point corner_between(Point from, Point to, Cell home) {
    const bool is_straight = std::min(std::abs(to.x - from.x), std::abs(to.y - from.y)) < 0.01F;
    return is_straight ? from : in_cells(home);
}

Point along_two_legs(Point from, Point corner, Point to, float part) {
    const float first = length(corner - from);
    const float second = length(to - corner);
    const float gone = part * (first + second);
    if (gone < first) {
        return between(from, corner, gone / first);
    }
    return second > 0 ? between(corner, to, (gone - first) / second) : to;
}

} // namespace

void MoveAnimation::launch(Flight flight) {
    finish();
    flight.corner = corner_between(flight.from, flight.to, flight.ball.home);
    const float cells = length(flight.corner - flight.from) + length(flight.to - flight.corner);
    flight.began = env_.now;
    if (!env_.settings.reduced_motion) {
        flight.travel = cells < 0.01F ? 0 : 0.04 + 0.12 * std::sqrt(cells);
        flight.travel += flight.corner == flight.from ? 0 : turning_time;
        flight.press = flight.touch ? pressing_time : 0;
    }
    flight_ = std::move(flight);
    advance();
}

void MoveAnimation::show_move(const Position& before, Move move, Point from) {
    Flight flight{.shown = before,
                  .ball = before.at(move.from).value(),
                  .from = from,
                  .to = end_of_travel(board_, before, move),
                  .move = move};
    if (move.kind == MoveKind::push) {
        const Reach ahead = reach_of(board_, before, move);
        flight.touch = Touch{direction(move), ahead.target, ahead.contact};
    }
    launch(std::move(flight));
}

void MoveAnimation::show_push_end(const Position& before, Move move) {
    finish();
    land(before, move);
}

void MoveAnimation::return_ball(const Position& position, Ball ball, Point from) {
    launch({.shown = position, .ball = ball, .from = from, .to = in_cells(ball.cell)});
}

void MoveAnimation::show_undo(const Position& before, Move move) {
    const Outcome change = outcome(board_, before, move);
    return_ball(before, change.mover, end_of_travel(board_, before, move));
    shakes_.clear();
    if (change.met) {
        shakes_.push_back({.cell = change.met->cell,
                           .horizontal = is_horizontal(direction(move)),
                           .strength = 0.16F,
                           .began = env_.now});
    }
}

void MoveAnimation::jump_to(const Position& from, const Position& to) {
    finish();
    shakes_.clear();
    for (const Ball ball : to) {
        if (from.at(ball.cell) != ball) {
            shakes_.push_back(
                {.cell = ball.cell, .horizontal = false, .strength = 0.2F, .began = env_.now});
        }
    }
}

void MoveAnimation::advance() {
    if (env_.now >= settles_at()) {
        finish();
    }
    std::erase_if(shakes_, [this](Shake shake) { return env_.now >= shake.began + shake_time; });
}

void MoveAnimation::finish() {
    if (flight_ && flight_->move) {
        land(flight_->shown, *flight_->move);
    }
    flight_.reset();
}

Seconds MoveAnimation::settles_at() const {
    return flight_ ? flight_->began + flight_->travel + flight_->press : env_.now;
}

void MoveAnimation::land(const Position& before, Move move) {
    const Outcome change = outcome(board_, before, move);
    const bool horizontal = is_horizontal(direction(move));
    if (change.born) {
        cues_.sound(change.met ? Cue::pop : Cue::filter, change.born->colour);
        start_shake(
            *change.born,
            {.horizontal = !horizontal, .strength = 0.24F, .droplets = change.born->colour});
    } else {
        cues_.sound(Cue::put_down, change.mover.colour);
    }
    if (change.rested) {
        start_shake(*change.rested,
                    {.horizontal = horizontal, .strength = change.born ? 0.2F : 0.07F});
    }
}

void MoveAnimation::start_shake(Ball ball, Shake shake) {
    shake.cell = ball.cell;
    shake.began = env_.now;
    shake.glows = board_[ball.cell].ring == ball.colour;
    if (shake.glows) {
        cues_.sound(Cue::ring_filled, ball.colour);
    }
    std::erase_if(shakes_, [&](Shake older) { return older.cell == ball.cell; });
    shakes_.push_back(shake);
}

std::optional<BallPose> MoveAnimation::pose() const {
    if (!flight_) {
        return std::nullopt;
    }
    const Flight& flight = *flight_;
    const Seconds flown = env_.now - flight.began;
    BallPose pose{.ball = flight.ball, .at = flight.to};
    if (flown < flight.travel) {
        const auto part = static_cast<float>(flown / flight.travel);
        // A path with a turn starts slowly, so that there is time to see its first leg.
        const float paced = flight.corner == flight.from ? part : part * part;
        const float gone = flight.touch ? part : ease_out(paced);
        pose.at = along_two_legs(flight.from, flight.corner, flight.to, gone);
    } else if (flight.touch) {
        const auto part = static_cast<float>((flown - flight.travel) / flight.press);
        pose.touch = flight.touch;
        pose.touch->pressure = ease_out(std::min(1.0F, 1.5F * part));
        pose.touch->push_progress = std::clamp(2 * part - 1, 0.0F, 1.0F);
    }
    return pose;
}

SeenPosition MoveAnimation::seen_in(View& view, const Position& position, Grid grid) const {
    SeenPosition seen{board_, flight_ ? flight_->shown : position, grid, pose()};
    if (flight_) {
        view.wake_at(env_.now);
    }
    for (const Shake& shake : shakes_) {
        const float part = animation_progress(view, env_, shake.began, shake_time);
        seen.effects.push_back({shake.cell, wobble(part, shake.horizontal, shake.strength),
                                shake.glows ? 1 - ease_out(part) : 0});
    }
    return seen;
}

void MoveAnimation::add_droplets(View& view, Grid grid) const {
    constexpr int count = 7;
    for (const Shake& shake : shakes_) {
        const float part = animation_progress(view, env_, shake.began, droplet_time);
        for (int i = 0; i < count && shake.droplets != Colour::none && part < 1; ++i) {
            const float angle =
                0.4F + 2 * std::numbers::pi_v<float> * static_cast<float>(i) / count;
            const auto unevenness = static_cast<float>(i * i % 3) + static_cast<float>(i % 2);
            const float out = 0.36F + (0.26F + 0.07F * unevenness) * ease_out(part);
            const Point place = Point{std::cos(angle), std::sin(angle)} * (out * grid.cell);
            view.add(
                Particle{.centre = grid.centre(shake.cell) + place,
                         .radius = (0.075F - 0.015F * unevenness) * (1 - part * part) * grid.cell,
                         .paint = shake.droplets});
        }
    }
}

} // namespace chimp::ui
