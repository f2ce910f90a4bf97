#include "level/motion.hpp"

#include "parts.hpp"

#include <numbers>

namespace chimp::screens {
namespace {

constexpr Seconds shake_time = 0.6;
constexpr Seconds droplet_time = 0.45;
constexpr Seconds pressing_time = 0.2;

/// Where a pushed ball first touches its target.
play::Spot touching_spot(const Reach& way_ahead, Direction way) {
    const play::Spot end = play::spot_of(way_ahead.end);
    const Point gap = unit(way) * play::gap_to(way_ahead.contact);
    return {end.x + gap.x, end.y + gap.y};
}

Reach reach_of(const Board& board, const Position& before, Move move) {
    return reach(board, before, before.at(move.from).value(), direction(move)).value();
}

} // namespace

void Motion::launch(Flight flight) {
    finish();
    const float cells = std::hypot(flight.to.x - flight.from.x, flight.to.y - flight.from.y);
    flight.began = context_.now;
    if (!context_.settings().reduced_motion) {
        flight.travel = cells < 0.01F ? 0 : 0.04 + 0.12 * std::sqrt(cells);
        flight.press = flight.touch ? pressing_time : 0;
    }
    flight_ = std::move(flight);
    advance();
}

void Motion::make(const Position& before, Move move, play::Spot from) {
    Flight flight{before, before.at(move.from).value(), from, play::spot_of(move.to), move};
    if (move.kind == MoveKind::push) {
        const Reach ahead = reach_of(board_, before, move);
        flight.to = touching_spot(ahead, direction(move));
        flight.touch = play::Touch{direction(move), ahead.target, ahead.contact};
    }
    launch(std::move(flight));
}

void Motion::pop(const Position& before, Move move) {
    finish();
    land(before, move);
}

void Motion::return_ball(const Position& position, Ball ball, play::Spot from) {
    launch({position, ball, from, play::spot_of(ball.cell)});
}

void Motion::take_back(const Position& before, Move move) {
    const Outcome change = outcome(board_, before, move);
    return_ball(before, change.mover,
                move.kind == MoveKind::roll
                    ? play::spot_of(move.to)
                    : touching_spot(reach_of(board_, before, move), direction(move)));
    shakes_.clear();
    if (change.met) {
        shakes_.push_back({.cell = change.met->cell,
                           .horizontal = is_horizontal(direction(move)),
                           .strength = 0.16F,
                           .began = context_.now});
    }
}

void Motion::jump(const Position& from, const Position& to) {
    finish();
    shakes_.clear();
    for (const Ball ball : to) {
        if (from.at(ball.cell) != ball) {
            shakes_.push_back(
                {.cell = ball.cell, .horizontal = false, .strength = 0.2F, .began = context_.now});
        }
    }
}

void Motion::advance() {
    if (context_.now >= settles_at()) {
        finish();
    }
    std::erase_if(shakes_,
                  [this](Shake shake) { return context_.now >= shake.began + shake_time; });
}

void Motion::finish() {
    if (flight_ && flight_->move) {
        land(flight_->shown, *flight_->move);
    }
    flight_.reset();
}

Seconds Motion::settles_at() const {
    return flight_ ? flight_->began + flight_->travel + flight_->press : context_.now;
}

void Motion::land(const Position& before, Move move) {
    const Outcome change = outcome(board_, before, move);
    const bool horizontal = is_horizontal(direction(move));
    if (change.born) {
        context_.sound(change.met ? Cue::pop : Cue::filter, change.born->colour);
        settle(*change.born,
               {.horizontal = !horizontal, .strength = 0.24F, .droplets = change.born->colour});
    } else {
        context_.sound(Cue::put_down, change.mover.colour);
    }
    if (change.rested) {
        settle(*change.rested, {.horizontal = horizontal, .strength = change.born ? 0.2F : 0.07F});
    }
}

void Motion::settle(Ball ball, Shake shake) {
    shake.cell = ball.cell;
    shake.began = context_.now;
    shake.glows = board_[ball.cell].ring == ball.colour;
    if (shake.glows) {
        context_.sound(Cue::ring_filled, ball.colour);
    }
    std::erase_if(shakes_, [&](Shake older) { return older.cell == ball.cell; });
    shakes_.push_back(shake);
}

std::optional<play::Pose> Motion::pose() const {
    if (!flight_) {
        return std::nullopt;
    }
    const Flight& flight = *flight_;
    const Seconds flown = context_.now - flight.began;
    play::Pose pose{.ball = flight.ball, .at = flight.to};
    if (flown < flight.travel) {
        const auto part = static_cast<float>(flown / flight.travel);
        const float gone = flight.touch ? part : eased(part);
        pose.at = {std::lerp(flight.from.x, flight.to.x, gone),
                   std::lerp(flight.from.y, flight.to.y, gone)};
    } else if (flight.touch) {
        const auto part = static_cast<float>((flown - flight.travel) / flight.press);
        pose.touch = flight.touch;
        pose.touch->pressure = eased(std::min(1.0F, 1.5F * part));
        pose.touch->through = std::clamp(2 * part - 1, 0.0F, 1.0F);
    }
    return pose;
}

Scene Motion::scene(View& view, const Position& position, Grid grid) const {
    Scene seen{board_, flight_ ? flight_->shown : position, grid, pose()};
    if (flight_) {
        view.wake_at(context_.now);
    }
    for (const Shake& shake : shakes_) {
        const float part = progress_of(view, context_, shake.began, shake_time);
        seen.quivers.push_back({shake.cell, wobble(part, shake.horizontal, shake.strength),
                                shake.glows ? 1 - eased(part) : 0});
    }
    return seen;
}

void Motion::add_droplets(View& view, Grid grid) const {
    constexpr int count = 7;
    for (const Shake& shake : shakes_) {
        const float part = progress_of(view, context_, shake.began, droplet_time);
        for (int i = 0; i < count && shake.droplets != Colour::none && part < 1; ++i) {
            const float angle =
                0.4F + 2 * std::numbers::pi_v<float> * static_cast<float>(i) / count;
            const auto unevenness = static_cast<float>(i * i % 3) + static_cast<float>(i % 2);
            const float out = 0.36F + (0.26F + 0.07F * unevenness) * eased(part);
            const Point place = Point{std::cos(angle), std::sin(angle)} * (out * grid.cell);
            view.add(Speck{.centre = grid.centre(shake.cell) + place,
                           .radius = (0.075F - 0.015F * unevenness) * (1 - part * part) * grid.cell,
                           .paint = shake.droplets});
        }
    }
}

} // namespace chimp::screens
